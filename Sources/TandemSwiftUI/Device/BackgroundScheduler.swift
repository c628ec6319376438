#if canImport(UIKit)
    import BackgroundTasks
    import TandemScreens
    import UIKit

    extension AppEngine {
        /// Has iOS run the engine's background work from time to time, and lets it finish when the user leaves the app.
        ///
        /// Call it once, in the app's `init`. The app's Info.plist must list the background modes `fetch` and
        /// `processing`, and permit the tasks `BUNDLE_ID.refresh` and `BUNDLE_ID.download`.
        @MainActor public func scheduleBackgroundWork() { BackgroundScheduler(engine: self).start() }
    }

    @MainActor
    private struct BackgroundScheduler {
        /// iOS gives a refresh, and an app that has been left, about half a minute.
        private static let shortLimit = Duration.seconds(25)
        /// It gives a few minutes while the device is idle, and says when they are up.
        private static let longLimit = Duration.seconds(600)
        private static let interval: TimeInterval = 3600

        let engine: any AppEngine

        private var refreshID: String { "\(Bundle.main.bundleIdentifier ?? "").refresh" }
        private var downloadID: String { "\(Bundle.main.bundleIdentifier ?? "").download" }

        func start() {
            register(refreshID, limit: Self.shortLimit)
            register(downloadID, limit: Self.longLimit)
            let leaving = UIApplication.didEnterBackgroundNotification
            _ = NotificationCenter.default.addObserver(forName: leaving, object: nil, queue: .main) { _ in
                MainActor.assumeIsolated {
                    askForRefresh()
                    finishWork()
                }
            }
        }

        private func register(_ id: String, limit: Duration) {
            BGTaskScheduler.shared.register(forTaskWithIdentifier: id, using: .main) { task in
                if id == refreshID { askForRefresh() }
                let work = Task {
                    let outcome = await followingNetwork { await engine.workInBackground(within: limit, isMetered: $0) }
                    if outcome == .unfinished { askForDownload() }
                    task.setTaskCompleted(success: outcome != .failed)
                }
                task.expirationHandler = { @Sendable in work.cancel() }
            }
        }

        /// Runs `work` while the engine hears of the network, as it would from a window.
        private func followingNetwork(_ work: (_ isMetered: Bool) async -> BackgroundOutcome) async -> BackgroundOutcome
        {
            let following = Task {
                for await connection in Reachability.changes() { await engine.setMetered(connection.isMetered) }
            }
            defer { following.cancel() }
            return await work(Reachability.current()?.isMetered ?? true)
        }

        private func askForRefresh() {
            let request = BGAppRefreshTaskRequest(identifier: refreshID)
            request.earliestBeginDate = Date(timeIntervalSinceNow: Self.interval)
            submit(request)
        }

        /// A request replaces the one before it. With an earliest date, each would put the download off again.
        private func askForDownload() {
            let request = BGProcessingTaskRequest(identifier: downloadID)
            request.requiresNetworkConnectivity = true
            submit(request)
        }

        private func submit(_ request: BGTaskRequest) {
            // It is refused in the simulator, and if the user has turned Background App Refresh off.
            try? BGTaskScheduler.shared.submit(request)
        }

        private func finishWork() {
            let extraTime = ExtraTime()
            let work = Task {
                let outcome = await followingNetwork { _ in await engine.finishWork(within: Self.shortLimit) }
                if outcome == .unfinished { askForDownload() }
                extraTime.end()
            }
            extraTime.begin { work.cancel() }
        }
    }

    /// Keeps an app that has been left from being suspended. iOS kills an app that does not end this in time.
    @MainActor
    private final class ExtraTime {
        private var id: UIBackgroundTaskIdentifier?

        func begin(onExpiry stop: @escaping @MainActor () -> Void) {
            id = UIApplication.shared.beginBackgroundTask(withName: "Finish work") { [self] in
                stop()
                end()
            }
        }

        func end() {
            if let id = id.take() { UIApplication.shared.endBackgroundTask(id) }
        }
    }
#endif
