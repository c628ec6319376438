// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.contacts

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.Picture
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** One person's details. */
class PersonScreen internal constructor(port: ScreenPort) :
    Store<PersonScreen.State, PersonScreen.Intent>(port, PersonScreen.State, PersonScreen.Intent),
    ContactsScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Made the person a favourite, or no longer one. */
        data object ToggledFavourite : PersonScreen.Intent

        companion object : Codec<PersonScreen.Intent> {
            override fun decode(json: Any?): PersonScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "toggledFavourite" -> ToggledFavourite
                    else -> throw TandemException("PersonScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: PersonScreen.Intent): Any {
                return when (value) {
                    is ToggledFavourite -> caseOf("toggledFavourite")
                }
            }
        }
    }

    /** What the view draws. */
    data class State(
        /** The ID of the person's row in lists, once they have been found. */
        val id: String,
        /** Whether the person has been looked up. */
        val isLoaded: Boolean,
        /** What to say instead of the details, when no such person is stored. */
        val missingText: String? = null,
        /** The name. */
        val name: String,
        /** The flag of the nationality. */
        val flag: String? = null,
        /** The portrait. */
        val picture: Picture? = null,
        /** The details that are known. */
        val fields: List<PersonField>,
        /** Whether the person is a favourite. */
        val isFavourite: Boolean,
    ) {
        companion object : Codec<PersonScreen.State> {
            override fun decode(json: Any?): PersonScreen.State {
                val fields = Fields(json)
                return PersonScreen.State(
                    fields["id", Codecs.string],
                    fields["isLoaded", Codecs.boolean],
                    fields["missingText", Codecs.optional(Codecs.string)],
                    fields["name", Codecs.string],
                    fields["flag", Codecs.optional(Codecs.string)],
                    fields["picture", Codecs.optional(Picture)],
                    fields["fields", Codecs.list(PersonField)],
                    fields["isFavourite", Codecs.boolean],
                )
            }

            override fun encode(value: PersonScreen.State): Any {
                return jsonOf(
                    "id" to Codecs.string.encode(value.id),
                    "isLoaded" to Codecs.boolean.encode(value.isLoaded),
                    "missingText" to Codecs.optional(Codecs.string).encode(value.missingText),
                    "name" to Codecs.string.encode(value.name),
                    "flag" to Codecs.optional(Codecs.string).encode(value.flag),
                    "picture" to Codecs.optional(Picture).encode(value.picture),
                    "fields" to Codecs.list(PersonField).encode(value.fields),
                    "isFavourite" to Codecs.boolean.encode(value.isFavourite),
                )
            }
        }
    }
}
