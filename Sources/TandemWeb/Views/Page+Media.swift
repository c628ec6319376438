import TandemScreens

extension Page {
    /// A player for the sound or video file at an http(s) address. The browser fetches it, and only once it is played.
    ///
    /// - Parameters:
    ///   - url: The file.
    ///   - isVideo: Whether it has a picture.
    ///   - label: Names it to screen readers.
    ///   - poster: What a video shows until it is played.
    ///   - seconds: Where to begin.
    ///   - played: Told the place every ten seconds and at each pause, and 0 at the end.
    public func player(
        _ url: String, isVideo: Bool, label: String, poster: Picture? = nil, from seconds: Int = 0,
        played: @escaping (_ seconds: Int) -> S.Intent
    ) -> HTML {
        guard url.hasPrefix("https://") || url.hasPrefix("http://") else { return "" }
        let progress = control("data-played", "play " + url) { $0["value"].flatMap { Int($0) }.map(played) }
        let shared: HTML =
            #"src="\#(url)" controls preload="none" aria-label="\#(label)" data-position="\#(seconds)" \#(progress)"#
        guard isVideo else { return "<audio \(shared)></audio>" }
        let picture = poster.map { #"poster="\#(canvas.pathOfPicture($0))""# as HTML }
        return "<video \(shared) playsinline \(picture)></video>"
    }
}
