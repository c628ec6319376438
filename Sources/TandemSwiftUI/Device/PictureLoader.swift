#if canImport(SwiftUI)
    import CoreGraphics
    import Foundation
    import ImageIO
    import TandemScreens

    /// Decodes an engine's pictures off the main actor, no larger than they are shown, and keeps the recent ones.
    ///
    /// A ``NavigationRoot`` has its own. Make one to show pictures in UIKit.
    @MainActor
    public final class PictureLoader {
        private let engine: any AppEngine
        private let cache = NSCache<NSString, CGImage>()

        /// Creates a loader whose decoded pictures take about 64 MB at most.
        public init(_ engine: some AppEngine) {
            self.engine = engine
            cache.totalCostLimit = 64 << 20
        }

        /// The picture, with a shorter side of at most `side` pixels. It throws if it cannot be fetched or decoded.
        public func image(for picture: TandemScreens.Picture, side: Int) async throws -> CGImage {
            if let image = cachedImage(for: picture, side: side) { return image }
            let image = try await Self.decode(engine.file(for: picture), side: side)
            cache.setObject(image, forKey: key(picture, side), cost: image.bytesPerRow * image.height)
            return image
        }

        func cachedImage(for picture: TandemScreens.Picture, side: Int) -> CGImage? {
            cache.object(forKey: key(picture, side))
        }

        private func key(_ picture: TandemScreens.Picture, _ side: Int) -> NSString {
            NSString(string: "\(side) \(picture.url)")
        }

        private nonisolated static func decode(_ file: URL, side: Int) async throws -> CGImage {
            try Task.checkCancellation()
            guard let source = CGImageSourceCreateWithURL(file as CFURL, nil),
                let properties = CGImageSourceCopyPropertiesAtIndex(source, 0, nil) as? [CFString: Any],
                let width = properties[kCGImagePropertyPixelWidth] as? Int,
                let height = properties[kCGImagePropertyPixelHeight] as? Int
            else { throw CocoaError(.fileReadCorruptFile) }
            let longestSide = Downsampling.longestSide(width: width, height: height, covering: side)
            let options: [CFString: Any] = [
                kCGImageSourceCreateThumbnailFromImageAlways: true,
                kCGImageSourceCreateThumbnailWithTransform: true,
                kCGImageSourceShouldCacheImmediately: true,
                kCGImageSourceThumbnailMaxPixelSize: longestSide,
            ]
            guard let image = CGImageSourceCreateThumbnailAtIndex(source, 0, options as CFDictionary) else {
                throw CocoaError(.fileReadCorruptFile)
            }
            return image
        }
    }
#endif
