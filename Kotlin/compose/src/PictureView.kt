package tandem.compose

import androidx.compose.foundation.Image
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Spacer
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asImageBitmap
import androidx.compose.ui.layout.ContentScale
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Dp
import tandem.android.Bitmaps
import tandem.runtime.Picture

internal val LocalBitmaps = compositionLocalOf<Bitmaps?> { null }

/**
 * A picture from the engine's cache, cropped to [modifier]'s size, with a plain tile until it comes.
 *
 * @param width How wide it is drawn at most, which decides how much of it is decoded.
 * @param description For screen readers; null if the picture only decorates.
 */
@Composable
fun PictureView(picture: Picture?, width: Dp, description: String?, modifier: Modifier = Modifier) {
    val image = rememberPicture(picture, width)
    val tile = modifier.background(MaterialTheme.colorScheme.surfaceVariant)
    if (image == null) Spacer(tile) else Image(image, description, tile, contentScale = ContentScale.Crop)
}

/** Loads [picture] for as long as it is in the composition. It is null until then, and if it cannot be had. */
@Composable
fun rememberPicture(picture: Picture?, width: Dp): ImageBitmap? {
    val bitmaps = LocalBitmaps.current
    if (picture == null || bitmaps == null) return null
    val pixels = with(LocalDensity.current) { width.roundToPx() }
    var image by remember(picture) { mutableStateOf(bitmaps.cached(picture, pixels)?.asImageBitmap()) }
    LaunchedEffect(picture) { if (image == null) image = bitmaps.load(picture, pixels)?.asImageBitmap() }
    return image
}
