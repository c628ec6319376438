import Foundation
import TandemSync
import TandemTesting
import TestSupport
import Testing

@testable import HeadlinesLibrary

/// Runs the real account code on two devices, against a server and a network that misbehave as a seed decides.
struct AccountSimulationTests {
    @Test func accountsLoseNothingAndDoubleNothing() async throws {
        let seeds = SeededGenerator.seeds
        let laneCount = ProcessInfo.processInfo.activeProcessorCount
        try await withThrowingTaskGroup(of: Void.self) { group in
            for lane in 0..<laneCount {
                group.addTask {
                    for seed in seeds where seed % laneCount == lane && !Task.isCancelled {
                        try await History(seed: seed).play()
                    }
                }
            }
            // The first failure ends the other lanes too.
            for try await _ in group {}
        }
    }
}

/// Each feed has an owner: one of the devices, or the server's own pages. Only the owner edits it and its articles, so
/// at any moment there is one right answer for each mark.
private final class History {
    struct Broken: Error, CustomStringConvertible {
        let description: String
    }

    struct Marks: Equatable {
        var isRead: Bool
        var isStarred: Bool
    }

    private let seed: Int
    private let pairing: Pairing
    private let server: Shared<FakeServer>
    private let clock = TestClock()
    private let devices: [Device]
    private var chance: SeededGenerator
    private var steps: [String] = []
    private var storyCount = 0
    /// By title, the marks that the owner last gave an article.
    private var wanted: [String: Marks] = [:]
    /// By title, the device that owns an article.
    private var owners: [String: Int] = [:]
    /// For each device, the articles that it has shown, with the marks that they last had there.
    private var shown: [[String: Marks]] = [[:], [:]]
    /// For each device, those of the first three feeds that it has shown. Nobody removes them.
    private var shownFeeds: [Set<String>] = [[], []]
    /// By address, the title and folder that the owner last gave a feed, or nil if it removed the feed.
    private var wantedFeeds: [String: [String]?] = [:]

    init(seed: Int) {
        self.seed = seed
        chance = SeededGenerator(seed: seed)
        pairing = Pairing.all[seed / 2 % Pairing.all.count]
        server = Shared(FakeServer(pairing.kind))
        devices = [Device(of: server, clock: clock), Device(of: server, clock: clock)]
    }

    func play() async throws {
        for number in 1...3 { server.update { _ = $0.addFeed("Feed \(number)") } }
        // Some histories are long enough for paging and for marking in bulk.
        for _ in 0..<(roll(12) == 0 ? 75 : 7) { publish() }
        if roll(3) == 0 { server.update { $0.pageLimit = 5 } }
        for device in devices {
            try await device.signIn(over: pairing.api)
            if roll(4) > 0 { try await device.sync() }
        }
        for _ in 0..<24 {
            let index = roll(2)
            switch roll(10) {
            case 0...2: try await mark(on: index)
            case 3: try await editFeed(on: index)
            case 4...6: changeServer()
            default: try await syncWithFaults(index)
            }
            clock.advance(by: .seconds(roll(1200)))
            try await checkShown(on: index)
        }
        try await settle()
    }

    // MARK: Steps

    private func publish() {
        guard let feed = pick(server.value.feeds.keys.filter { $0 <= 3 }.sorted()) else { return }
        storyCount += 1
        let title = "Story \(storyCount)"
        let isRead = roll(4) == 0
        let published: Int64? = roll(4) == 0 ? 1_000_000_000 : nil
        server.update { _ = $0.addItem(title, to: feed, published: published, isRead: isRead) }
        wanted[title] = Marks(isRead: isRead, isStarred: false)
        owners[title] = Int(feed) - 1
    }

    private func mark(on index: Int) async throws {
        let own = try await devices[index].articles().filter { owners[$0.title] == index }
        let chosen = roll(3) == 0 ? own.filter { _ in roll(10) > 0 } : [pick(own)].compactMap { $0 }
        let isOn = roll(3) > 0
        let isStar = roll(2) == 0
        note("device \(index) sets \(isStar ? "starred" : "read") to \(isOn) for \(chosen.map(\.title))")
        if isStar {
            try await devices[index].library.marks.mark(chosen.map(\.id), starred: isOn)
        } else {
            try await devices[index].library.marks.mark(chosen.map(\.id), read: isOn)
        }
        let flag: WritableKeyPath<Marks, Bool> = isStar ? \.isStarred : \.isRead
        for article in chosen { wanted[article.title]?[keyPath: flag] = isOn }
    }

    /// Each device adds, changes and removes a feed of its own, whose one article nobody marks.
    private func editFeed(on index: Int) async throws {
        guard pairing.api == "reader" else { return }
        let feeds = devices[index].library.subscriptions
        let address = "https://news.example/added\(index)"
        let names = ["Name \(steps.count)", "Folder \(roll(3))"]
        let id = try await feeds.addToAccount(address).subscription.id
        if roll(3) == 0 {
            note("device \(index) removes its feed")
            try await feeds.remove(feedIDs: [id])
            wantedFeeds.updateValue(nil, forKey: address)
        } else {
            note("device \(index) gives its feed \(names)")
            try await feeds.rename(feedID: id, to: names[0])
            try await feeds.move(feedID: id, to: names[1])
            wantedFeeds[address] = names
        }
    }

    private func changeServer() {
        let item = pick(server.value.sortedItems.filter { $0.feedID <= 3 })
        let feedID = Int64(1 + roll(3))
        switch (roll(8), item) {
        case (0, let item?):
            note("the server purges \(item.title)")
            server.update { $0.items[item.id] = nil }
        case (1, let item?), (2, let item?):
            guard owners[item.title] == 2 else { return }
            let marks = Marks(isRead: roll(2) == 0, isStarred: roll(2) == 0)
            note("the server's pages give \(item.title) \(marks)")
            server.update { $0.items[item.id]?.isRead = marks.isRead }
            server.update { $0.items[item.id]?.isStarred = marks.isStarred }
            wanted[item.title] = marks
        case (3, _):
            note("the next list leaves out feed \(feedID)")
            server.update { $0.omittedFeeds = [feedID] }
        case (4, _):
            let omitted = Set(server.value.sortedItems.map(\.id).filter { _ in roll(2) == 0 })
            note("the lists leave out \(omitted.count) IDs")
            server.update { $0.omittedItems = omitted }
        case (5, _) where pairing.kind == .freshRSS:
            let visibility = pick([FakeServer.Feed.Visibility.mainStream, .categoryOnly, .archived]) ?? .mainStream
            note("feed \(feedID) becomes \(visibility)")
            server.update { $0.feeds[feedID]?.visibility = visibility }
        default:
            note("the server fetches a story")
            publish()
        }
    }

    private func syncWithFaults(_ index: Int) async throws {
        let device = devices[index]
        let isFaulty = roll(3) > 0
        let faults = (0..<16).map { _ in isFaulty && roll(7) == 0 ? pick(Device.Fault.allCases) : nil }
        let isDatabaseDown = roll(12) == 0
        note("device \(index) syncs with \(faults.map { $0.map { "\($0)" } ?? "-" }), database down: \(isDatabaseDown)")
        device.faults.update { $0 = faults }
        server.update { $0.isDatabaseDown = isDatabaseDown }
        do {
            try await device.sync()
        } catch is CancellationError {
            device.restart()
        } catch let failure as SyncFailure where failure.reason != .storage {}
        device.faults.update { $0 = [] }
        server.update { $0.isDatabaseDown = false }
    }

    // MARK: Checks

    private func checkShown(on index: Int) async throws {
        let articles = try await devices[index].articles()
        try require(Set(articles.map(\.title)).count == articles.count, "device \(index) has doubled an article")
        let stories = articles.filter { owners[$0.title] != nil }
        let now = Dictionary(
            uniqueKeysWithValues: stories.map { ($0.title, Marks(isRead: $0.isRead, isStarred: $0.isStarred)) })
        let onServer = Set(server.value.items.values.map(\.title))
        for title in Set(shown[index].keys).union(now.keys) {
            try require(now[title] != nil, "device \(index) has lost \(title)")
            if owners[title] == index {
                try require(now[title] == wanted[title], "device \(index) has changed its user's marks of \(title)")
            } else if !onServer.contains(title), let last = shown[index][title] {
                try require(now[title] == last, "device \(index) has changed the marks of \(title), which is purged")
            }
        }
        shown[index] = now
        let feeds = Set(try await devices[index].library.subscriptions.all().map(\.title)).filter {
            $0.hasPrefix("Feed")
        }
        // An archived feed with none of its articles left cannot be told from one that was removed.
        let proven = server.value.feeds.filter { id, feed in
            feed.visibility != .archived
                || server.value.items.values.contains { $0.feedID == id && now[$0.title] != nil }
        }
        let expected = shownFeeds[index].intersection(proven.values.map(\.title))
        try require(feeds.isSuperset(of: expected), "device \(index) has hidden a feed that the server has")
        shownFeeds[index] = feeds
    }

    private func settle() async throws {
        note("all is well")
        clock.advance(by: .seconds(3600))
        server.update { server in
            server.omittedFeeds = []
            server.omittedItems = []
            server.pageLimit = .max
            for (id, feed) in server.feeds where feed.visibility == .archived {
                server.feeds[id]?.visibility = .categoryOnly
            }
        }
        for index in [0, 1, 0] {
            try await devices[index].sync()
            try await checkShown(on: index)
        }
        let final = server.value
        for item in final.sortedItems where owners[item.title] != nil {
            let marks = Marks(isRead: item.isRead, isStarred: item.isStarred)
            try require(marks == wanted[item.title], "the server has other marks for \(item.title) than its owner gave")
            try require(shown.allSatisfy { $0[item.title] == marks }, "a device disagrees about \(item.title)")
        }
        let serverFeeds = Dictionary(uniqueKeysWithValues: final.feeds.values.map { ($0.url, [$0.title, $0.folder]) })
        for device in devices {
            let feeds = try await device.library.subscriptions.all()
            let pairs = feeds.map { ($0.url, [$0.title, $0.folder ?? ""]) }
            try require(
                feeds.count == serverFeeds.count && pairs.allSatisfy { serverFeeds[$0] == $1 }, "a device has \(pairs)")
            try require(try await device.library.account.current()?.waitingCount == 0, "an edit was never sent")
        }
        // A refusal is told to the user, so the edit is not lost in silence.
        for (index, device) in devices.enumerated() where try await device.library.account.current()?.refusals == [] {
            let address = "https://news.example/added\(index)"
            try require(
                serverFeeds[address] == wantedFeeds[address] ?? nil, "the server has missed an edit to \(address)")
        }
    }

    private func require(_ holds: Bool, _ complaint: @autoclosure () -> String) throws {
        guard !holds else { return }
        let heading = "\(pairing.testDescription): \(complaint()). Replay with TANDEM_SEED=\(seed)."
        throw Broken(description: ([heading] + steps).joined(separator: "\n  "))
    }

    private func note(_ step: String) { steps.append(step) }

    private func roll(_ sides: Int) -> Int { Int.random(in: 0..<sides, using: &chance) }

    private func pick<Element>(_ elements: [Element]) -> Element? { elements.randomElement(using: &chance) }
}
