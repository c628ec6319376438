// Compared with androidx's API file of a beta of 1.7 or 1.8.
package androidx.compose.ui.semantics

import androidx.compose.ui.Modifier
import androidx.compose.ui.autofill.ContentType
import tandem.standins.Omitted
import tandem.standins.stub
import kotlin.properties.ReadWriteProperty

interface SemanticsPropertyReceiver
class Role private constructor() {
    companion object {
        val Switch: Role = stub()
    }
}
class LiveRegionMode private constructor() {
    companion object {
        val Polite: LiveRegionMode = stub()
    }
}
class CustomAccessibilityAction(label: String, action: () -> Boolean)
external fun Modifier.semantics(vararg more: Omitted, properties: SemanticsPropertyReceiver.() -> Unit): Modifier
external fun SemanticsPropertyReceiver.heading()
var SemanticsPropertyReceiver.liveRegion: LiveRegionMode by stub<SemanticsPropertyKey<LiveRegionMode>>()
var SemanticsPropertyReceiver.contentType: ContentType by stub<SemanticsPropertyKey<ContentType>>()
var SemanticsPropertyReceiver.stateDescription: String by stub<SemanticsPropertyKey<String>>()
var SemanticsPropertyReceiver.customActions: List<CustomAccessibilityAction> by
    stub<SemanticsPropertyKey<List<CustomAccessibilityAction>>>()
interface SemanticsPropertyKey<T> : ReadWriteProperty<SemanticsPropertyReceiver, T>
