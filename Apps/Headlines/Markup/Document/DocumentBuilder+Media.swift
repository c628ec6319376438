extension DocumentBuilder {
    func addEmbedded(_ node: HTMLNode) {
        let reference = node.attributes["data"] ?? node.attributes["src"] ?? ""
        let type = node.attributes["type"]?.lowercased() ?? ""
        if type.hasPrefix("image/") || ImageSource.isPictureFile(reference) {
            var image = HTMLAttributes()
            image.add("src", value: reference)
            image.add("alt", value: node.attributes["title"] ?? node.attributes["aria-label"] ?? node.innerText)
            addImage(image, sources: [])
        } else if node.name == "object", node.first(where: { $0.name == "embed" }) != nil {
            add(node.children)
        } else {
            addMedia(MediaKind(rawValue: String(type.prefix(5))) ?? .embed, node)
        }
    }

    func addMedia(_ kind: MediaKind, _ node: HTMLNode) {
        let attributes = node.attributes
        let sources = node.outermost { $0.name == "source" }.map(\.attributes)
        // Every platform plays these two.
        let source = sources.first { ["video/mp4", "audio/mpeg"].contains($0["type"]) } ?? sources.first
        let references = [
            attributes["data-src"], attributes["data-lazy-src"], attributes["src"], attributes["data"], source?["src"],
            source?["data-src"],
        ]
        let addresses = references.compactMap { WebAddress.resolve($0 ?? "", against: base) }
        guard let address = addresses.first, !ImageSource.isPixel(attributes), admits(bytes: address.utf8.count) else {
            return add(node.children)
        }
        let url = WebAddress.withoutTracking(kind == .embed ? Self.page(ofPlayer: address) : address)
        append(
            .media(kind: kind, url: url, title: HTMLText.line(attributes["title"] ?? attributes["aria-label"] ?? "")))
        if let poster = attributes["poster"].flatMap({ WebAddress.resolve($0, against: base) }),
            admits(bytes: poster.utf8.count)
        {
            files[url, default: FileDetails()].poster = poster
        }
    }

    /// The two common players refuse to play outside a frame, so the link leads to the video's own page.
    private static func page(ofPlayer address: String) -> String {
        if let match = address.firstMatch(
            of: #/^https?://(?:www\.)?youtube(?:-nocookie)?\.com/embed/([\w-]{11})(?:$|\?)/#),
            match.1 != "videoseries"
        {
            let start = address.firstMatch(of: /[?&]start=(\d+)/).map { "&t=\($0.1)" } ?? ""
            return "https://www.youtube.com/watch?v=\(match.1)\(start)"
        }
        guard let match = address.firstMatch(of: #/^https?://player\.vimeo\.com/video/(\d+)/#), !address.contains("h=")
        else { return address }
        return "https://vimeo.com/\(match.1)"
    }
}
