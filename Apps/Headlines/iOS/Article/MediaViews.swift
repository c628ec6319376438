import AVKit
import HeadlinesMarkup
import SwiftUI
import TandemScreens
import TandemSwiftUI

/// A picture that opens larger when it is chosen.
struct ZoomingPicture: View {
    private struct Enlarged: Identifiable { let id: String }

    let picture: TandemScreens.Picture
    let label: String
    @State private var enlarged: Enlarged?

    var body: some View {
        Button {
            enlarged = Enlarged(id: picture.url)
        } label: {
            PictureView(picture, side: 400, contentMode: .fit, label: label.isEmpty ? "Picture" : label)
        }
        .sheet(item: $enlarged) { _ in
            ScrollView([.horizontal, .vertical]) {
                PictureView(picture, side: 1200, contentMode: .fit, label: label).frame(width: 1200)
            }
        }
    }
}

/// What stands for something that plays: its picture, its name and its length.
struct MediaCard: View {
    let kind: MediaKind
    let title: String
    let length: String?
    let poster: TandemScreens.Picture?

    var body: some View {
        VStack(alignment: .leading) {
            if let poster { PictureView(poster, side: 400, contentMode: .fit) }
            Label(
                [title.isEmpty ? verb : title, length].compactMap { $0 }.joined(separator: " · "),
                systemImage: "play.circle")
        }
    }

    private var verb: String {
        switch kind {
        case .audio: "Listen"
        case .video: "Watch"
        case .embed: "Open embedded content"
        }
    }
}

/// Plays a file in place. Nothing is fetched until its card is chosen.
struct PlayerView: View {
    let url: URL
    let card: MediaCard
    let seconds: Int
    let played: (_ seconds: Int) -> Void
    @State private var player: AVPlayer?

    var body: some View {
        if let player {
            VideoPlayer(player: player)
                .frame(height: card.kind == .audio ? 120 : 220)
                .task { while (try? await Task.sleep(for: .seconds(10))) != nil { report(player) } }
                .onDisappear { report(player) }
        } else {
            Button(action: play) { card }
        }
    }

    private func play() {
        // Otherwise the silent switch, and locking the device, would silence it. If this fails, it still plays.
        try? AVAudioSession.sharedInstance().setCategory(.playback)
        let player = AVPlayer(url: url)
        player.seek(to: CMTime(seconds: Double(seconds), preferredTimescale: 1))
        player.play()
        self.player = player
    }

    private func report(_ player: AVPlayer) {
        let time = player.currentTime().seconds
        guard time.isFinite, let duration = player.currentItem?.duration.seconds, duration.isFinite else { return }
        let place = time >= duration - 1 ? 0 : Int(time)
        if place != seconds { played(place) }
    }
}
