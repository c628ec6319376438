#if canImport(SwiftUI)
    import Dispatch
    import Network

    struct Reachability {
        /// A connection that is made on demand counts.
        let isOnline: Bool
        /// Mobile data, a hotspot, or Low Data Mode.
        let isMetered: Bool

        static func current() async -> Reachability? { await changes().first { _ in true } }

        /// The device's connection now, and after each change.
        static func changes() -> AsyncStream<Reachability> {
            AsyncStream(bufferingPolicy: .bufferingNewest(1)) { continuation in
                let monitor = NWPathMonitor()
                monitor.pathUpdateHandler = { path in
                    let isMetered = path.isExpensive || path.isConstrained
                    continuation.yield(Reachability(isOnline: path.status != .unsatisfied, isMetered: isMetered))
                }
                continuation.onTermination = { _ in monitor.cancel() }
                monitor.start(queue: DispatchQueue(label: "tandem.reachability"))
            }
        }
    }
#endif
