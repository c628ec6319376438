package androidx.compose.ui.graphics.vector

interface ImageVector
