package androidx.compose.ui.text.font

enum class FontFamily { Monospace }
enum class FontStyle { Italic }
enum class FontWeight { Bold }
