// Compared with androidx's API file of a beta of 1.7 or 1.8. Not found: `TextStyle.copy`.
package androidx.compose.ui.text

import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.text.style.BaselineShift
import androidx.compose.ui.text.style.TextDecoration
import androidx.compose.ui.text.style.TextDirection
import androidx.compose.ui.unit.TextUnit
import tandem.standins.Omitted
import tandem.standins.stub

interface TextStyle {
    fun copy(vararg more: Omitted, fontFamily: FontFamily?, textDirection: TextDirection): TextStyle
}
class SpanStyle(
    color: Color = stub(),
    vararg more: Omitted,
    fontSize: TextUnit = stub(),
    fontWeight: FontWeight? = null,
    fontStyle: FontStyle? = null,
    fontFamily: FontFamily? = null,
    baselineShift: BaselineShift? = null,
    localeList: LocaleList? = null,
    background: Color = stub(),
    textDecoration: TextDecoration? = null,
) {
    external fun merge(other: SpanStyle? = null): SpanStyle
}
fun interface LinkInteractionListener {
    fun onClick(link: LinkAnnotation)
}
interface PlaceholderVerticalAlign {
    companion object {
        val TextCenter: PlaceholderVerticalAlign = stub()
    }
}
class Placeholder(width: TextUnit, height: TextUnit, placeholderVerticalAlign: PlaceholderVerticalAlign)
class TextLinkStyles(style: SpanStyle? = null)
abstract class LinkAnnotation {
    class Url(url: String, styles: TextLinkStyles? = null) : LinkAnnotation()
    class Clickable(
        tag: String,
        styles: TextLinkStyles? = null,
        linkInteractionListener: LinkInteractionListener?,
    ) : LinkAnnotation()
}
interface AnnotatedString {
    interface Builder {
        fun append(text: String)
    }
}
external fun buildAnnotatedString(builder: AnnotatedString.Builder.() -> Unit): AnnotatedString
external fun <R : Any> AnnotatedString.Builder.withStyle(style: SpanStyle, block: AnnotatedString.Builder.() -> R): R
external fun <R : Any> AnnotatedString.Builder.withLink(link: LinkAnnotation, block: AnnotatedString.Builder.() -> R): R
