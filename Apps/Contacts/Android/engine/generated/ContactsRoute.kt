// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.contacts

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

/** The places in Contacts. */
sealed interface ContactsRoute {
    /** Everyone. */
    data object People : ContactsRoute

    /** The user's favourites. */
    data object Favourites : ContactsRoute

    /** One person. */
    data class Person(
        val id: String,
    ) : ContactsRoute

    companion object : Codec<ContactsRoute> {
        override fun decode(json: Any?): ContactsRoute {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "people" -> People
                "favourites" -> Favourites
                "person" -> Person(
                    fields["id", Codecs.string],
                )
                else -> throw TandemException("ContactsRoute has no case $name.")
            }
        }

        override fun encode(value: ContactsRoute): Any {
            return when (value) {
                is People -> caseOf("people")
                is Favourites -> caseOf("favourites")
                is Person -> caseOf(
                    "person",
                    "id" to Codecs.string.encode(value.id),
                )
            }
        }
    }
}
