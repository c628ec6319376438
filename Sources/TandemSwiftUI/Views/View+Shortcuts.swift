#if canImport(SwiftUI)
    import SwiftUI

    /// A key of a hardware keyboard, and what it does.
    public struct Shortcut {
        let key: Character
        let title: String
        let action: @MainActor () -> Void

        /// Creates a shortcut. A capital letter is typed with Shift, and `title` shows in the system's list of keys.
        public init(_ key: Character, _ title: String, action: @escaping @MainActor () -> Void) {
            self.key = key
            self.title = title
            self.action = action
        }
    }

    extension View {
        /// Gives the view keys, which work while it is on screen and no text is being typed.
        public func shortcuts(_ shortcuts: [Shortcut]) -> some View {
            // SwiftUI attaches keys only to controls.
            background {
                ForEach(shortcuts, id: \.key) { shortcut in
                    let key = KeyEquivalent(shortcut.key.lowercased().first ?? shortcut.key)
                    Button(shortcut.title, action: shortcut.action)
                        .keyboardShortcut(key, modifiers: shortcut.key.isUppercase ? .shift : [])
                }
                .frame(width: 0, height: 0)
                .opacity(0)
                .accessibilityHidden(true)
            }
        }
    }
#endif
