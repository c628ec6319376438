// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.kittens

import tandem.runtime.Codec
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

/** The places in Kittens. */
sealed interface KittensRoute {
    /** The list of pictures, whose link is `/`. */
    data object Kittens : KittensRoute

    companion object : Codec<KittensRoute> {
        override fun decode(json: Any?): KittensRoute {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "kittens" -> Kittens
                else -> throw TandemException("KittensRoute has no case $name.")
            }
        }

        override fun encode(value: KittensRoute): Any {
            return when (value) {
                is Kittens -> caseOf("kittens")
            }
        }
    }
}
