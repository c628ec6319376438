package tandem.headlines

import android.view.ViewGroup
import android.webkit.RenderProcessGoneDetail
import android.webkit.WebResourceError
import android.webkit.WebResourceRequest
import android.webkit.WebView
import android.webkit.WebViewClient
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.viewinterop.AndroidView
import tandem.android.openLink

/** The publisher's page. It can reach no file of the app, and a link that the user follows opens in the browser. */
@Composable
internal fun PublisherPage(url: String, textSize: Int, onLoad: () -> Unit, onFailure: () -> Unit) = key(url) {
    AndroidView(
        factory = { context ->
            WebView(context).apply {
                // A WebView that wraps its content gives pages a viewport with no height.
                val whole = ViewGroup.LayoutParams.MATCH_PARENT
                layoutParams = ViewGroup.LayoutParams(whole, whole)
                settings.javaScriptEnabled = true
                settings.domStorageEnabled = true
                settings.allowFileAccess = false
                settings.allowContentAccess = false
                webViewClient = PageClient(onLoad, onFailure)
                loadUrl(url)
            }
        },
        modifier = Modifier.fillMaxSize(),
        onRelease = { it.destroy() },
        update = { it.settings.textZoom = textSize },
    )
}

private class PageClient(private val onLoad: () -> Unit, private val onFailure: () -> Unit) : WebViewClient() {
    override fun shouldOverrideUrlLoading(view: WebView, request: WebResourceRequest): Boolean {
        val isWeb = request.url.scheme in listOf("http", "https")
        val isFollowed = isWeb && request.isForMainFrame && request.hasGesture()
        if (isFollowed) view.context.openLink(request.url.toString())
        return isFollowed || !isWeb
    }

    override fun onPageCommitVisible(view: WebView, url: String) = onLoad()

    /** Unless this returns true, the system ends the app along with the page. The view is released by its screen. */
    override fun onRenderProcessGone(view: WebView, detail: RenderProcessGoneDetail): Boolean {
        onFailure()
        return true
    }

    override fun onReceivedError(view: WebView, request: WebResourceRequest, error: WebResourceError) {
        if (request.isForMainFrame) onFailure()
    }
}
