// Compared with androidx's API file of 1.3.0-beta03. Not compared: `surface`, `AlertDialog`'s `title`, `Text`'s
// `inlineContent`.
package androidx.compose.material3

import android.content.Context
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.shape.CornerBasedShape
import androidx.compose.foundation.text.InlineTextContent
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.input.VisualTransformation
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.Dp
import tandem.standins.Omitted
import tandem.standins.stub

@RequiresOptIn annotation class ExperimentalMaterial3Api
interface ColorScheme {
    val primary: Color
    val secondaryContainer: Color
    val surface: Color
    val surfaceVariant: Color
    val onSurface: Color
    val onSurfaceVariant: Color
    val error: Color
}
interface Typography {
    val headlineMedium: TextStyle
    val titleLarge: TextStyle
    val titleMedium: TextStyle
    val bodyLarge: TextStyle
    val bodyMedium: TextStyle
    val bodySmall: TextStyle
    val labelLarge: TextStyle
}
abstract class Shapes(val small: CornerBasedShape, val medium: CornerBasedShape, val large: CornerBasedShape)
object MaterialTheme {
    val colorScheme: ColorScheme @Composable get() = stub()
    val typography: Typography @Composable get() = stub()
    val shapes: Shapes @Composable get() = stub()
}
external fun lightColorScheme(): ColorScheme
external fun darkColorScheme(): ColorScheme
external fun dynamicLightColorScheme(context: Context): ColorScheme
external fun dynamicDarkColorScheme(context: Context): ColorScheme
@Composable external fun MaterialTheme(
    colorScheme: ColorScheme = stub(),
    vararg more: Omitted,
    content: @Composable () -> Unit,
)
@Composable external fun AlertDialog(
    onDismissRequest: () -> Unit,
    confirmButton: @Composable () -> Unit,
    vararg more: Omitted,
    dismissButton: @Composable (() -> Unit)? = null,
    title: @Composable (() -> Unit)? = null,
    text: @Composable (() -> Unit)? = null,
)
@Composable external fun Button(onClick: () -> Unit, vararg more: Omitted, content: @Composable RowScope.() -> Unit)
@Composable external fun DropdownMenu(
    expanded: Boolean,
    onDismissRequest: () -> Unit,
    vararg more: Omitted,
    content: @Composable ColumnScope.() -> Unit,
)
@Composable external fun DropdownMenuItem(text: @Composable () -> Unit, onClick: () -> Unit)
@Composable external fun FilterChip(selected: Boolean, onClick: () -> Unit, label: @Composable () -> Unit)
@Composable external fun FloatingActionButton(
    onClick: () -> Unit,
    vararg more: Omitted,
    content: @Composable () -> Unit,
)
@Composable external fun HorizontalDivider()

@Composable external fun VerticalDivider()
@Composable external fun Icon(
    imageVector: ImageVector,
    contentDescription: String?,
    modifier: Modifier = Modifier,
    tint: Color = stub(),
)
@Composable external fun IconButton(onClick: () -> Unit, vararg more: Omitted, content: @Composable () -> Unit)
@Composable external fun LinearProgressIndicator(modifier: Modifier = Modifier)
@Composable external fun LinearProgressIndicator(progress: () -> Float, modifier: Modifier = Modifier)
@Composable external fun ListItem(
    headlineContent: @Composable () -> Unit,
    modifier: Modifier = Modifier,
    vararg more: Omitted,
    supportingContent: @Composable (() -> Unit)? = null,
    leadingContent: @Composable (() -> Unit)? = null,
    trailingContent: @Composable (() -> Unit)? = null,
    colors: ListItemColors = stub(),
)

interface ListItemColors

object ListItemDefaults {
    @Composable external fun colors(containerColor: Color = stub()): ListItemColors
}
@Composable external fun NavigationBar(vararg more: Omitted, content: @Composable RowScope.() -> Unit)
@Composable external fun RowScope.NavigationBarItem(
    selected: Boolean,
    onClick: () -> Unit,
    icon: @Composable () -> Unit,
    vararg more: Omitted,
    label: @Composable (() -> Unit)? = null,
)
@Composable external fun OutlinedTextField(
    value: String,
    onValueChange: (String) -> Unit,
    modifier: Modifier = Modifier,
    vararg more: Omitted,
    label: @Composable (() -> Unit)? = null,
    placeholder: @Composable (() -> Unit)? = null,
    leadingIcon: @Composable (() -> Unit)? = null,
    trailingIcon: @Composable (() -> Unit)? = null,
    supportingText: @Composable (() -> Unit)? = null,
    isError: Boolean = false,
    visualTransformation: VisualTransformation = stub(),
    keyboardOptions: KeyboardOptions = stub(),
    keyboardActions: KeyboardActions = stub(),
    singleLine: Boolean = false,
    minLines: Int = 1,
    shape: Shape = stub(),
)
@Composable external fun Scaffold(
    modifier: Modifier = Modifier,
    topBar: @Composable () -> Unit = {},
    bottomBar: @Composable () -> Unit = {},
    snackbarHost: @Composable () -> Unit = {},
    floatingActionButton: @Composable () -> Unit = {},
    vararg more: Omitted,
    contentWindowInsets: WindowInsets = stub(),
    content: @Composable (PaddingValues) -> Unit,
)
@Composable external fun ScrollableTabRow(
    selectedTabIndex: Int,
    vararg more: Omitted,
    edgePadding: Dp = stub(),
    tabs: @Composable () -> Unit,
)
@Composable external fun Surface(
    modifier: Modifier = Modifier,
    shape: Shape = stub(),
    color: Color = stub(),
    vararg more: Omitted,
    tonalElevation: Dp = stub(),
    content: @Composable () -> Unit,
)
@Composable external fun Switch(checked: Boolean, onCheckedChange: ((Boolean) -> Unit)?)
@Composable external fun Tab(
    selected: Boolean,
    onClick: () -> Unit,
    vararg more: Omitted,
    text: @Composable (() -> Unit)? = null,
)
@Composable external fun Text(
    text: String,
    modifier: Modifier = Modifier,
    color: Color = stub(),
    vararg more: Omitted,
    fontFamily: FontFamily? = null,
    textAlign: TextAlign? = null,
    overflow: TextOverflow = stub(),
    maxLines: Int = stub(),
    style: TextStyle = stub(),
)
@Composable external fun Text(
    text: AnnotatedString,
    modifier: Modifier = Modifier,
    vararg more: Omitted,
    overflow: TextOverflow = stub(),
    maxLines: Int = stub(),
    inlineContent: Map<String, InlineTextContent> = stub(),
    style: TextStyle = stub(),
)
@Composable external fun TextButton(
    onClick: () -> Unit,
    modifier: Modifier = Modifier,
    enabled: Boolean = true,
    vararg more: Omitted,
    content: @Composable RowScope.() -> Unit,
)
@ExperimentalMaterial3Api @Composable external fun TopAppBar(
    title: @Composable () -> Unit,
    modifier: Modifier = Modifier,
    navigationIcon: @Composable () -> Unit = {},
    actions: @Composable RowScope.() -> Unit = {},
)
enum class SnackbarDuration { Long }
enum class SnackbarResult { ActionPerformed }
class SnackbarHostState {
    external suspend fun showSnackbar(
        message: String,
        actionLabel: String? = null,
        vararg more: Omitted,
        duration: SnackbarDuration = stub(),
    ): SnackbarResult
}
@Composable external fun SnackbarHost(hostState: SnackbarHostState, modifier: Modifier = Modifier)
enum class SwipeToDismissBoxValue { StartToEnd, EndToStart, Settled }
interface SwipeToDismissBoxState {
    val currentValue: SwipeToDismissBoxValue
    val dismissDirection: SwipeToDismissBoxValue
    suspend fun snapTo(targetValue: SwipeToDismissBoxValue)
}
@Composable external fun rememberSwipeToDismissBoxState(): SwipeToDismissBoxState
@Composable external fun SwipeToDismissBox(
    state: SwipeToDismissBoxState,
    backgroundContent: @Composable RowScope.() -> Unit,
    vararg more: Omitted,
    content: @Composable RowScope.() -> Unit,
)

@Composable external fun Checkbox(checked: Boolean, onCheckedChange: ((Boolean) -> Unit)?)
