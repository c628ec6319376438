#if canImport(SwiftUI)
    import SwiftUI

    /// Shows a screen's messages one after another, each once, and only while the screen is shown.
    struct NoticeBanner: View {
        let source: any NoticeSource
        @State private var notice: Notice?
        @Environment(\.accessibilityVoiceOverEnabled) private var hasVoiceOver

        var body: some View {
            VStack {
                if let notice { banner(notice) }
            }
            .animation(.default, value: notice?.id)
            .task(id: notice == nil && source.hasMessage) {
                if notice == nil { notice = source.takeNotice() }
            }
        }

        private func banner(_ shown: Notice) -> some View {
            HStack(spacing: 16) {
                Text(shown.text).frame(maxWidth: .infinity, alignment: .leading)
                if let action = shown.action {
                    Button(action.title) {
                        notice = nil
                        action.perform()
                    }
                    .bold()
                }
                Button("Dismiss", systemImage: "xmark") { notice = nil }.labelStyle(.iconOnly)
            }
            .font(.subheadline)
            .padding()
            .background(.regularMaterial, in: RoundedRectangle(cornerRadius: 14))
            .padding()
            .task(id: shown.id) {
                AccessibilityNotification.Announcement(shown.text).post()
                guard let duration = shown.duration(withVoiceOver: hasVoiceOver) else { return }
                try? await Task.sleep(for: duration)
                if notice?.id == shown.id { notice = nil }
            }
        }
    }
#endif
