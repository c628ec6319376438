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
    open external fun onReceivedError(view: WebView, request: WebResourceRequest, error: WebResourceError)
}
interface WebResourceRequest {
    val url: Uri
    val isForMainFrame: Boolean
    fun hasGesture(): Boolean
}
interface WebResourceError
