// Compared with Chaquopy's stubs of API 35 or 36, which are generated from the binaries and give no dependable
// nullability.
package android.webkit

import android.content.Context
import android.net.Uri
import android.view.ViewGroup
import tandem.standins.stub

class WebView(context: Context) : ViewGroup(context) {
    val settings: WebSettings = stub()
    var webViewClient: WebViewClient = stub()
    external fun loadUrl(url: String)
    external fun destroy()
}
interface WebSettings {
    var javaScriptEnabled: Boolean
    var domStorageEnabled: Boolean
    var allowFileAccess: Boolean
    var allowContentAccess: Boolean
    var textZoom: Int
}
open class WebViewClient {
    open external fun shouldOverrideUrlLoading(view: WebView, request: WebResourceRequest): Boolean
    open external fun onPageCommitVisible(view: WebView, url: String)
    open external fun onRenderProcessGone(view: WebView, detail: RenderProcessGoneDetail): Boolean
    open external fun onReceivedError(view: WebView, request: WebResourceRequest, error: WebResourceError)
}
interface WebResourceRequest {
    val url: Uri
    val isForMainFrame: Boolean
    fun hasGesture(): Boolean
}
interface WebResourceError

interface RenderProcessGoneDetail
