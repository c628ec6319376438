package tandem.headlines

import androidx.compose.foundation.Image
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.text.InlineTextContent
import androidx.compose.foundation.text.appendInlineContent
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.LinkAnnotation
import androidx.compose.ui.text.Placeholder
import androidx.compose.ui.text.PlaceholderVerticalAlign
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.TextLinkStyles
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.text.style.BaselineShift
import androidx.compose.ui.text.style.TextDecoration
import androidx.compose.ui.text.withLink
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import tandem.compose.rememberPicture
import androidx.compose.ui.text.style.TextDirection as Writing

/** Styled text. Choosing a footnote's mark, or an abbreviation, shows its note in place. */
@Composable
internal fun SpansView(
    spans: List<Span>,
    style: TextStyle,
    reading: Reading,
    modifier: Modifier = Modifier.fillMaxWidth(),
) {
    var shownNote by remember { mutableStateOf<List<Span>?>(null) }
    val colors = MaterialTheme.colorScheme
    val links = TextLinkStyles(SpanStyle(colors.primary, textDecoration = TextDecoration.Underline))
    val pictures = inlinePictures(spans, reading)
    val text = buildAnnotatedString {
        for (span in spans) {
            val link = span.link?.let { LinkAnnotation.Url(it, links) }
                ?: span.note?.let { note -> LinkAnnotation.Clickable("note", links) { shownNote = note } }
            withStyle(span.style(highlight = colors.secondaryContainer)) {
                if (link == null) append(span, pictures) else withLink(link) { append(span, pictures) }
            }
        }
    }
    val writing = when (spans.firstOrNull()?.direction) {
        TextDirection.LEFT_TO_RIGHT -> Writing.Ltr
        TextDirection.RIGHT_TO_LEFT -> Writing.Rtl
        null -> Writing.Content
    }
    val letters = if (reading.state.typeface == Typeface.SERIF) FontFamily.Serif else FontFamily.SansSerif
    Text(text, modifier, inlineContent = pictures, style = style.copy(fontFamily = letters, textDirection = writing))
    shownNote?.let { NoteDialog(it, reading) { shownNote = null } }
}

/** The small pictures that have loaded, by address, each as high as a line. */
@Composable
private fun inlinePictures(spans: List<Span>, reading: Reading): Map<String, InlineTextContent> {
    val pictures = mutableMapOf<String, InlineTextContent>()
    for (address in spans.mapNotNull { it.picture }.distinct()) {
        val image = rememberPicture(reading.picture(address), width = 120.dp)
        if (image != null) {
            val width = 1.2 * image.width / image.height
            val room = Placeholder(width.em, 1.2.em, PlaceholderVerticalAlign.TextCenter)
            pictures[address] = InlineTextContent(room) { Image(image, it, Modifier.fillMaxSize()) }
        }
    }
    return pictures
}

private fun AnnotatedString.Builder.append(span: Span, pictures: Map<String, InlineTextContent>) {
    val loaded = span.picture?.takeIf { it in pictures }
    if (loaded == null) append(span.words) else appendInlineContent(loaded, span.words)
}

@Composable
private fun NoteDialog(note: List<Span>, reading: Reading, close: () -> Unit) = AlertDialog(
    onDismissRequest = close,
    confirmButton = { TextButton(close) { Text("Close") } },
    text = {
        SpansView(note, MaterialTheme.typography.bodyMedium, reading, Modifier.verticalScroll(rememberScrollState()))
    },
)

private fun Span.style(highlight: Color): SpanStyle {
    val plain = SpanStyle(
        fontWeight = FontWeight.Bold.takeIf { isBold },
        fontStyle = FontStyle.Italic.takeIf { isItalic },
        fontFamily = FontFamily.Monospace.takeIf { isCode },
        localeList = language?.let { LocaleList(it) },
    )
    val decorated = when (decoration) {
        Decoration.STRUCK -> SpanStyle(textDecoration = TextDecoration.LineThrough)
        Decoration.UNDERLINED -> SpanStyle(textDecoration = TextDecoration.Underline)
        Decoration.HIGHLIGHTED -> SpanStyle(background = highlight)
        null -> null
    }
    val shift = if (baseline == Baseline.RAISED) BaselineShift.Superscript else BaselineShift.Subscript
    return plain.merge(decorated).merge(baseline?.let { SpanStyle(fontSize = 0.7.em, baselineShift = shift) })
}

private val Span.words: String
    get() {
        val shown = if (picture == null) text else "[${text.ifEmpty { "Picture" }}]"
        return when (isolation) {
            Isolation.AUTOMATIC -> "\u2068$shown\u2069"
            Isolation.LEFT_TO_RIGHT -> "\u2066$shown\u2069"
            Isolation.RIGHT_TO_LEFT -> "\u2067$shown\u2069"
            Isolation.FORCED_LEFT_TO_RIGHT -> "\u202D$shown\u202C"
            Isolation.FORCED_RIGHT_TO_LEFT -> "\u202E$shown\u202C"
            null -> shown
        }
    }
