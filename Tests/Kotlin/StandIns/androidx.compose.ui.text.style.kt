package androidx.compose.ui.text.style

enum class TextAlign { Center }
enum class TextDecoration { Underline }
enum class TextOverflow { Ellipsis }
