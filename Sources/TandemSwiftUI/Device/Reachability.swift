#if canImport(SwiftUI)
    import Dispatch
    import Network

    enum Reachability {
        /// Whether the device has a connection: now, and after each change. One made on demand counts.
        static func changes() -> AsyncStream<Bool> {
            AsyncStream(bufferingPolicy: .bufferingNewest(1)) { continuation in
                let monitor = NWPathMonitor()
                monitor.pathUpdateHandler = { continuation.yield($0.status != .unsatisfied) }
                continuation.onTermination = { _ in monitor.cancel() }
                monitor.start(queue: DispatchQueue(label: "tandem.reachability"))
            }
        }
    }
#endif
