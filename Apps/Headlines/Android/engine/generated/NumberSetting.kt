// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A number, and the options for it. The current value is always among them. */
data class NumberSetting(
    /** The current value. */
    val value: Long,
    /** The options. */
    val choices: List<Choice>,
) {
    companion object : Codec<NumberSetting> {
        override fun decode(json: Any?): NumberSetting {
            val fields = Fields(json)
            return NumberSetting(
                fields["value", Codecs.long],
                fields["choices", Codecs.list(Choice)],
            )
        }

        override fun encode(value: NumberSetting): Any {
            return jsonOf(
                "value" to Codecs.long.encode(value.value),
                "choices" to Codecs.list(Choice).encode(value.choices),
            )
        }
    }
}
