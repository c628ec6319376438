// Compared with androidx's API file of a beta of 1.7.
package androidx.compose.ui.graphics.vector

interface ImageVector
