#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    /// Loads pictures for a view that draws them itself, as text does those in its lines. It needs a
    /// ``NavigationRoot`` above.
    public struct PictureReader<Content: View>: View {
        private let pictures: [TandemScreens.Picture]
        private let side: CGFloat
        private let content: ([TandemScreens.Picture: CGImage]) -> Content

        @State private var loaded: [TandemScreens.Picture: CGImage] = [:]
        @Environment(\.pictureLoader) private var loader
        @Environment(\.displayScale) private var displayScale

        /// Creates the view.
        ///
        /// - Parameters:
        ///   - pictures: What to load.
        ///   - side: The most points that the shorter side of each takes.
        ///   - content: Draws the view, given the pictures that have loaded.
        public init(
            _ pictures: [TandemScreens.Picture], side: CGFloat,
            content: @escaping ([TandemScreens.Picture: CGImage]) -> Content
        ) {
            self.pictures = pictures
            self.side = side
            self.content = content
        }

        /// The content.
        public var body: some View {
            content(loaded).task(id: pictures) {
                for picture in pictures where !Task.isCancelled {
                    loaded[picture] = try? await loader?.image(for: picture, side: Int(side * displayScale))
                }
            }
        }
    }
#endif
