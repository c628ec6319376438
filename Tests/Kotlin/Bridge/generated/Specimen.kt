// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.fixture

import java.time.Instant
import java.util.UUID
import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.Picture
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** One of each kind of type that can cross to Kotlin. */
data class Specimen(
    val text: kotlin.String,
    val number: Long,
    val small: Int,
    val ratio: Double,
    val isOn: Boolean,
    val date: Instant? = null,
    val address: kotlin.String? = null,
    val uuid: UUID? = null,
    val gaps: kotlin.collections.List<kotlin.String?>,
    val counts: Map<kotlin.String, kotlin.collections.List<Long>>,
    val size: Specimen.Size,
    val shape: Specimen.Shape,
    val `object`: Specimen.Empty,
    val picture: Picture? = null,
) {
    class Empty {
        override fun equals(other: Any?) = other is Specimen.Empty

        override fun hashCode() = 0

        companion object : Codec<Specimen.Empty> {
            override fun decode(json: Any?): Specimen.Empty {
                val fields = Fields(json)
                return Specimen.Empty()
            }

            override fun encode(value: Specimen.Empty): Any {
                return jsonOf()
            }
        }
    }

    /** Its cases have the names of Kotlin's own types and keywords. */
    sealed interface Shape {
        data object Default : Specimen.Shape

        data class List(
            val value: kotlin.collections.List<Specimen.Shape>,
        ) : Specimen.Shape

        data class String(
            val value: kotlin.String,
        ) : Specimen.Shape

        data class Pair(
            val value0: Long,
            val second: Specimen.Shape? = null,
        ) : Specimen.Shape

        data class Range(
            val `in`: Double,
            val scale: Float,
        ) : Specimen.Shape

        companion object : Codec<Specimen.Shape> {
            override fun decode(json: Any?): Specimen.Shape {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "default" -> Default
                    "list" -> List(
                        fields["_0", Codecs.list(Specimen.Shape)],
                    )
                    "string" -> String(
                        fields["_0", Codecs.string],
                    )
                    "pair" -> Pair(
                        fields["_0", Codecs.long],
                        fields["second", Codecs.optional(Specimen.Shape)],
                    )
                    "range" -> Range(
                        fields["in", Codecs.double],
                        fields["scale", Codecs.float],
                    )
                    else -> throw TandemException("Specimen.Shape has no case $name.")
                }
            }

            override fun encode(value: Specimen.Shape): Any {
                return when (value) {
                    is Default -> caseOf("default")
                    is List -> caseOf(
                        "list",
                        "_0" to Codecs.list(Specimen.Shape).encode(value.value),
                    )
                    is String -> caseOf(
                        "string",
                        "_0" to Codecs.string.encode(value.value),
                    )
                    is Pair -> caseOf(
                        "pair",
                        "_0" to Codecs.long.encode(value.value0),
                        "second" to Codecs.optional(Specimen.Shape).encode(value.second),
                    )
                    is Range -> caseOf(
                        "range",
                        "in" to Codecs.double.encode(value.`in`),
                        "scale" to Codecs.float.encode(value.scale),
                    )
                }
            }
        }
    }

    enum class Size(val rawValue: kotlin.String) {
        SMALL("small"),
        EXTRA_LARGE("x-large"),
        ;

        companion object : Codec<Specimen.Size> {
            override fun decode(json: Any?): Specimen.Size {
                return entries.find { it.rawValue == json }
                    ?: throw TandemException("Specimen.Size has no case $json.")
            }

            override fun encode(value: Specimen.Size): Any {
                return value.rawValue
            }
        }
    }

    companion object : Codec<Specimen> {
        override fun decode(json: Any?): Specimen {
            val fields = Fields(json)
            return Specimen(
                fields["text", Codecs.string],
                fields["number", Codecs.long],
                fields["small", Codecs.int],
                fields["ratio", Codecs.double],
                fields["isOn", Codecs.boolean],
                fields["date", Codecs.optional(Codecs.instant)],
                fields["address", Codecs.optional(Codecs.string)],
                fields["uuid", Codecs.optional(Codecs.uuid)],
                fields["gaps", Codecs.list(Codecs.optional(Codecs.string))],
                fields["counts", Codecs.map(Codecs.list(Codecs.long))],
                fields["size", Specimen.Size],
                fields["shape", Specimen.Shape],
                fields["object", Specimen.Empty],
                fields["picture", Codecs.optional(Picture)],
            )
        }

        override fun encode(value: Specimen): Any {
            return jsonOf(
                "text" to Codecs.string.encode(value.text),
                "number" to Codecs.long.encode(value.number),
                "small" to Codecs.int.encode(value.small),
                "ratio" to Codecs.double.encode(value.ratio),
                "isOn" to Codecs.boolean.encode(value.isOn),
                "date" to Codecs.optional(Codecs.instant).encode(value.date),
                "address" to Codecs.optional(Codecs.string).encode(value.address),
                "uuid" to Codecs.optional(Codecs.uuid).encode(value.uuid),
                "gaps" to Codecs.list(Codecs.optional(Codecs.string)).encode(value.gaps),
                "counts" to Codecs.map(Codecs.list(Codecs.long)).encode(value.counts),
                "size" to Specimen.Size.encode(value.size),
                "shape" to Specimen.Shape.encode(value.shape),
                "object" to Specimen.Empty.encode(value.`object`),
                "picture" to Codecs.optional(Picture).encode(value.picture),
            )
        }
    }
}
