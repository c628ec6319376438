// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A category tab above the top headlines. */
data class CategoryTab(
    /** What to send when it is chosen. */
    val name: String,
    /** What to show. */
    val title: String,
    /** Whether it is the one listed. */
    val isSelected: Boolean,
) {
    companion object : Codec<CategoryTab> {
        override fun decode(json: Any?): CategoryTab {
            val fields = Fields(json)
            return CategoryTab(
                fields["name", Codecs.string],
                fields["title", Codecs.string],
                fields["isSelected", Codecs.boolean],
            )
        }

        override fun encode(value: CategoryTab): Any {
            return jsonOf(
                "name" to Codecs.string.encode(value.name),
                "title" to Codecs.string.encode(value.title),
                "isSelected" to Codecs.boolean.encode(value.isSelected),
            )
        }
    }
}
