#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    /// A picture from the engine's cache, with a placeholder until it has loaded. It needs a ``NavigationRoot`` above.
    ///
    /// VoiceOver passes over it unless it has a label.
    public struct PictureView: View {
        private struct Request: Equatable {
            let picture: TandemScreens.Picture?
            let side: Int
        }

        private let picture: TandemScreens.Picture?
        private let side: CGFloat
        private let contentMode: ContentMode
        private let label: String

        @State private var loaded: (request: Request, image: CGImage?)?
        @Environment(\.pictureLoader) private var loader
        @Environment(\.displayScale) private var displayScale

        /// Creates the view.
        ///
        /// - Parameters:
        ///   - picture: What to show; nil for the placeholder.
        ///   - side: The most points that its shorter side takes, which decides how large it is decoded.
        ///   - contentMode: `fill` crops it to the frame that it is given; `fit` shows it whole, in its own shape.
        ///   - label: What VoiceOver says.
        public init(
            _ picture: TandemScreens.Picture?, side: CGFloat, contentMode: ContentMode = .fill, label: String = ""
        ) {
            self.picture = picture
            self.side = side
            self.contentMode = contentMode
            self.label = label
        }

        /// The picture or its placeholder.
        public var body: some View {
            ZStack {
                switch (image, contentMode) {
                case (let image?, .fill):
                    Color.clear.overlay { Image(decorative: image, scale: 1).resizable().scaledToFill() }.clipped()
                case (let image?, .fit):
                    Image(decorative: image, scale: 1).resizable().scaledToFit().frame(maxWidth: CGFloat(image.width))
                case (nil, .fill):
                    placeholder
                case (nil, .fit):
                    placeholder.frame(height: hasFailed ? 64 : side / 2)
                }
            }
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(label)
            .accessibilityAddTraits(.isImage)
            .accessibilityHidden(label.isEmpty)
            .task(id: request) { await load(request) }
        }

        private var request: Request { Request(picture: picture, side: Int(side * displayScale)) }
        private var hasFailed: Bool { loaded?.request == request && loaded?.image == nil }

        private var image: CGImage? {
            if let loaded, loaded.request == request { return loaded.image }
            return picture.flatMap { loader?.cachedImage(for: $0, side: request.side) }
        }

        private var placeholder: some View {
            Color.secondary.opacity(0.15).overlay {
                if hasFailed { Image(systemName: "photo").foregroundStyle(.secondary) }
            }
        }

        /// A failure shows as a symbol, and is tried again when the view next appears.
        private func load(_ request: Request) async {
            guard let picture = request.picture else { return }
            let image = try? await loader?.image(for: picture, side: request.side)
            if !Task.isCancelled { loaded = (request, image) }
        }
    }

    private struct PictureLoaderKey: EnvironmentKey {
        static let defaultValue: PictureLoader? = nil
    }

    extension EnvironmentValues {
        var pictureLoader: PictureLoader? {
            get { self[PictureLoaderKey.self] }
            set { self[PictureLoaderKey.self] = newValue }
        }
    }
#endif
