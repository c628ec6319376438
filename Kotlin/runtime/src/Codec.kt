package tandem.runtime

import org.json.JSONArray
import org.json.JSONException
import org.json.JSONObject
import org.json.JSONTokener
import java.time.Instant
import java.util.Base64
import java.util.UUID

/** Converts between a Kotlin value and the `org.json` value that Swift's synthesized coding gives for it. */
interface Codec<T> {
    /** Throws [TandemException] if [json] has another shape. */
    fun decode(json: Any?): T

    /** Gives a value that `JSONObject.put` accepts. */
    fun encode(value: T): Any
}

/** Reads JSON text. Throws [TandemException] if it is malformed. */
fun <T> Codec<T>.parse(text: String): T = decode(parseJson(text))

/** Writes JSON text. */
fun <T> Codec<T>.stringify(value: T): String = JSONArray().put(encode(value)).toString().removeSurrounding("[", "]")

/** The codecs from which generated bindings are composed. Each is named for its Kotlin type. */
object Codecs {
    val string = codec({ it.expect<String>() }, { it })
    val boolean = codec({ it.expect<Boolean>() }, { it })
    val long = codec({ it.expect<Number>().toLong() }, { it })
    val int = codec({ it.expect<Number>().toInt() }, { it })
    val double = codec(
        { (it as? String)?.toDoubleOrNull() ?: it.expect<Number>().toDouble() },
        { if (it.isFinite()) it else it.toString() },
    )
    val float = codec({ double.decode(it).toFloat() }, { double.encode(it.toDouble()) })
    val instant = codec<Instant>({ Instant.ofEpochMilli(long.decode(it)) }, { it.toEpochMilli() })
    val uuid = codec<UUID>({ UUID.fromString(string.decode(it)) }, { it.toString().uppercase() })
    val bytes = codec<ByteArray>({ Base64.getDecoder().decode(string.decode(it)) }, Base64.getEncoder()::encodeToString)
    val secret = codec({ Secret(string.decode(it)) }, { it.reveal() })
    val nothing = codec<Nothing>({ throw TandemException("No value was expected.") }, { it })

    fun <T : Any> optional(wrapped: Codec<T>) = codec(
        { if (it == null || it == JSONObject.NULL) null else wrapped.decode(it) },
        { if (it == null) JSONObject.NULL else wrapped.encode(it) },
    )

    fun <T> list(element: Codec<T>) = codec(
        { json -> json.expect<JSONArray>().run { List(length()) { element.decode(opt(it)) } } },
        { JSONArray(it.map(element::encode)) },
    )

    fun <T> map(element: Codec<T>) = codec(
        { json -> Fields(json).run { keys.associateWith { get(it, element) } } },
        { JSONObject(it.mapValues { entry -> element.encode(entry.value) }) },
    )

    private fun <T> codec(read: (Any?) -> T, write: (T) -> Any): Codec<T> = object : Codec<T> {
        override fun decode(json: Any?) = read(json)

        override fun encode(value: T) = write(value)
    }
}

/** Reads the members of a JSON object, for generated bindings. */
class Fields(json: Any?) {
    private val members = json.expect<JSONObject>()

    internal val keys get() = members.keys().asSequence().map { it as String }.toList()

    /** The member called [key], which may be absent only if [codec] is an optional's. */
    operator fun <T> get(key: String, codec: Codec<T>): T = codec.decode(members.opt(key))

    /** The name and the associated values of an enum's case. */
    fun case(): Pair<String, Fields> {
        val name = keys.singleOrNull() ?: throw TandemException("Expected exactly one case, but found $keys.")
        return name to Fields(members.opt(name))
    }

    internal fun text(key: String) = get(key, Codecs.optional(Codecs.string))

    internal fun raw(key: String): Any? = members.opt(key)

    internal fun child(key: String) = raw(key)?.let(::Fields)

    internal fun children(key: String) = members.opt(key).expect<JSONArray>().run { List(length()) { Fields(opt(it)) } }
}

/** Writes a struct, for generated bindings. As in Swift, a member that is nil is left out. */
fun jsonOf(vararg members: Pair<String, Any?>): JSONObject = JSONObject().apply {
    for ((key, value) in members) if (value != null && value != JSONObject.NULL) put(key, value)
}

/** Writes an enum's case, for generated bindings. */
fun caseOf(name: String, vararg values: Pair<String, Any?>): JSONObject = jsonOf(name to jsonOf(*values))

// The parser's own message quotes the text, which may hold a secret.
internal fun parseJson(text: String): Any? = try {
    JSONTokener(text).nextValue()
} catch (_: JSONException) {
    throw TandemException("The text is not JSON.")
}

private inline fun <reified T> Any?.expect(): T = this as? T
    ?: throw TandemException("Expected a ${T::class.java.simpleName}, but found ${this?.javaClass?.simpleName}.")
