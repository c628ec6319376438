package tandem.runtime

import org.json.JSONArray
import org.json.JSONObject
import java.time.Duration
import java.time.Instant
import java.time.ZoneId

/** Every change of this zone's clocks from 1970 until five years from now, as Swift's `HostZone` reads them. */
internal fun ZoneId.spellOut(): JSONObject {
    val end = Instant.now() + Duration.ofDays(5 * 365)
    val changes = generateSequence(rules.nextTransition(Instant.EPOCH)) { rules.nextTransition(it.instant) }
        .takeWhile { it.instant < end }
        .map { jsonOf("time" to it.toEpochSecond(), "offset" to it.offsetAfter.totalSeconds) }
    return jsonOf("offset" to rules.getOffset(Instant.EPOCH).totalSeconds, "changes" to JSONArray(changes.toList()))
}
