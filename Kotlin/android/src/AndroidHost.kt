package tandem.android

import android.content.ActivityNotFoundException
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.widget.Toast
import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.Engine
import tandem.runtime.Host
import tandem.runtime.Library
import tandem.runtime.Transport
import tandem.runtime.UrlConnectionTransport
import tandem.runtime.parse
import java.io.File

/**
 * Loads `lib<library>.so` and opens its engine on the app's own files, HTTP stack and Keystore.
 *
 * Call it once, on the main thread, and keep the engine in the `Application`.
 */
fun <S : AnyStore, R> Context.openEngine(
    library: String,
    bindings: Bindings<S, R>,
    settings: Map<String, String> = emptyMap(),
    transport: Transport = UrlConnectionTransport(),
): Engine<S, R> {
    val host = Host(File(filesDir, "tandem"), settings, transport, KeystoreSecretStore(this))
    return Library.load(library, mainExecutor).open(bindings, host)
}

/** Opens a web, mail or phone address in the app that handles it, or says that there is none. */
fun Context.openLink(address: String) {
    try {
        startActivity(Intent(Intent.ACTION_VIEW, Uri.parse(address)).addCategory(Intent.CATEGORY_BROWSABLE))
    } catch (_: ActivityNotFoundException) {
        Toast.makeText(this, "No app on this device can open that link.", Toast.LENGTH_SHORT).show()
    }
}
