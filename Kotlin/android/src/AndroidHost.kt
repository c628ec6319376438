package tandem.android

import android.content.ActivityNotFoundException
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.widget.Toast
import androidx.browser.customtabs.CustomTabsIntent
import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.Engine
import tandem.runtime.Host
import tandem.runtime.Library
import tandem.runtime.Transport
import tandem.runtime.UrlConnectionTransport
import java.io.File

/**
 * Loads `lib<library>.so` and opens its engine on the app's own files, HTTP stack and Keystore.
 *
 * Call it once, on the main thread, and keep the engine in the `Application`. An app whose ID ends in `.sample` also
 * gets the setting `sample`.
 */
fun <S : AnyStore, R> Context.openEngine(
    library: String,
    bindings: Bindings<S, R>,
    settings: Map<String, String> = emptyMap(),
    transport: Transport = UrlConnectionTransport(),
): Engine<S, R> {
    val sample = if (packageName.endsWith(".sample")) mapOf("sample" to "") else emptyMap()
    val host = Host(File(filesDir, "tandem"), settings + sample, transport, KeystoreSecretStore(this))
    return Library.load(library, mainExecutor).open(bindings, host)
}

/** Opens a web address in the in-app browser, and any other in the app that handles it, or says that there is none. */
fun Context.openLink(address: String) {
    val uri = Uri.parse(address)
    try {
        if (uri.scheme in listOf("http", "https")) {
            CustomTabsIntent.Builder().build().launchUrl(this, uri)
        } else {
            startActivity(Intent(Intent.ACTION_VIEW, uri).addCategory(Intent.CATEGORY_BROWSABLE))
        }
    } catch (_: ActivityNotFoundException) {
        Toast.makeText(this, "No app on this device can open that link.", Toast.LENGTH_SHORT).show()
    }
}
