package androidx.compose.ui.text

import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextDecoration
import tandem.standins.Omitted
import tandem.standins.stub

interface TextStyle
class SpanStyle(
    color: Color = stub(),
    vararg more: Omitted,
    fontWeight: FontWeight? = null,
    fontStyle: FontStyle? = null,
    fontFamily: FontFamily? = null,
    textDecoration: TextDecoration? = null,
)
class TextLinkStyles(style: SpanStyle? = null)
abstract class LinkAnnotation {
    class Url(url: String, styles: TextLinkStyles? = null) : LinkAnnotation()
}
interface AnnotatedString {
    interface Builder {
        fun append(text: String)
    }
}
external fun buildAnnotatedString(builder: AnnotatedString.Builder.() -> Unit): AnnotatedString
external fun <R : Any> AnnotatedString.Builder.withStyle(style: SpanStyle, block: AnnotatedString.Builder.() -> R): R
external fun <R : Any> AnnotatedString.Builder.withLink(link: LinkAnnotation, block: AnnotatedString.Builder.() -> R): R
