import SwiftUI

extension View {
    /// Marks the row of a list whose screen is open in the next column.
    func selected(_ isSelected: Bool) -> some View {
        listRowBackground(isSelected ? Color.accentColor.opacity(0.15) : nil)
            .accessibilityAddTraits(isSelected ? .isSelected : [])
    }
}
