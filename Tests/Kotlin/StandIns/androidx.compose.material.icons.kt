// Compared with androidx's API file and list of icons, of no stated version.
package androidx.compose.material.icons

object Icons {
    object Filled
    object AutoMirrored {
        object Filled
    }
}
