package tandem.runtime

import org.json.JSONArray
import org.json.JSONObject

/** The JSON that [patch] makes of [old], which it leaves as it is. Swift's `StatePatch` is the other half. */
internal fun patched(old: Any?, patch: JSONObject): Any? = when {
    patch.has("fields") -> patchedFields(old as JSONObject, patch.getJSONObject("fields"))
    patch.has("items") -> patchedItems(old as JSONArray, patch.getJSONArray("items"))
    else -> patch.opt("set")
}

private fun patchedFields(old: JSONObject, fields: JSONObject): JSONObject {
    val result = JSONObject()
    for (name in old.keys()) result.put(name as String, old.get(name))
    for (name in fields.keys()) result.put(name as String, patched(old.opt(name), fields.getJSONObject(name)))
    return result
}

private fun patchedItems(old: JSONArray, pieces: JSONArray): JSONArray {
    val result = JSONArray()
    for (piece in List(pieces.length(), pieces::getJSONObject)) {
        val from = piece.optInt("from", -1)
        val patch = piece.optJSONObject("patch")
        if (patch == null) {
            repeat(piece.getInt("count")) { result.put(old.get(from + it)) }
        } else {
            result.put(patched(old.opt(from), patch))
        }
    }
    return result
}
