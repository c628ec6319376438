#if canImport(CTandemCurl)
    import CTandemCurl
    import TandemEssentials
    import TandemHTTP

    /// The requests under way, and the one thread that drives them all. This file wraps libcurl, hence its pointers.
    ///
    /// Each request's continuation waits in a table, and whoever takes it out resumes it. `@unchecked Sendable`: `lock`
    /// guards all mutable state, and other threads only ever wake the multi handle, which libcurl allows.
    final class CurlTransfers: @unchecked Sendable {
        private enum Command {
            case start(id: Int, request: HTTPRequest, limit: Int)
            case stop(id: Int)
            case quit
        }

        private typealias Multi = UnsafeMutableRawPointer
        private static let isLibraryReady = curl_global_init(Int(CURL_GLOBAL_SSL)) == CURLE_OK

        private let lock = Lock()
        private var multi: Multi?
        private var lastID = 0
        private var commands: [Command] = []
        private var callers: [Int: CheckedContinuation<HTTPResponse, any Error>] = [:]

        func send(_ request: HTTPRequest, limit: Int) async throws -> HTTPResponse {
            let id = try lock.withLock {
                if multi == nil { try startThread() }
                lastID += 1
                return lastID
            }
            return try await withTaskCancellationHandler {
                try await withCheckedThrowingContinuation { continuation in
                    lock.withLock { callers[id] = continuation }
                    post(.start(id: id, request: request, limit: limit))
                    if Task.isCancelled { cancel(id) }
                }
            } onCancel: {
                cancel(id)
            }
        }

        func invalidate() { post(.quit) }

        private func cancel(_ id: Int) {
            finish(id, with: .failure(CancellationError()))
            post(.stop(id: id))
        }

        private func finish(_ id: Int, with result: Result<HTTPResponse, any Error>) {
            lock.withLock { callers.removeValue(forKey: id) }?.resume(with: result)
        }

        private func post(_ command: Command) {
            lock.withLock {
                commands.append(command)
                if let multi { curl_multi_wakeup(multi) }
            }
        }

        private func startThread() throws {
            guard Self.isLibraryReady, let multi = curl_multi_init() else { throw HTTPError(.unreachable) }
            tandem_curl_keep_connections(multi, 32)
            self.multi = multi
            DispatchQueue(label: "tandem.curl").async { self.run() }
        }

        // MARK: On the thread

        private func run() {
            guard let multi = lock.withLock({ multi }) else { return }
            var active: [Int: CurlTransfer] = [:]
            while obeyCommands(multi, active: &active) {
                var count: Int32 = 0
                curl_multi_perform(multi, &count)
                while let message = curl_multi_info_read(multi, &count)?.pointee {
                    guard let (id, transfer) = active.first(where: { $1.handle == message.easy_handle }) else {
                        continue
                    }
                    curl_multi_remove_handle(multi, transfer.handle)
                    if transfer.prepareToTakeBodyAsSent(after: message.data.result),
                        curl_multi_add_handle(multi, transfer.handle) == CURLM_OK
                    {
                        continue
                    }
                    active[id] = nil
                    finish(id, with: transfer.result(message.data.result))
                }
                curl_multi_poll(multi, nil, 0, .max, nil)
            }
            for transfer in active.values { curl_multi_remove_handle(multi, transfer.handle) }
            lock.withLock { self.multi = nil }
            curl_multi_cleanup(multi)
        }

        /// False once told to quit.
        private func obeyCommands(_ multi: Multi, active: inout [Int: CurlTransfer]) -> Bool {
            let due = lock.withLock {
                defer { commands = [] }
                return commands
            }
            for command in due {
                switch command {
                case .start(let id, let request, let limit):
                    if let transfer = CurlTransfer(request, limit: limit),
                        curl_multi_add_handle(multi, transfer.handle) == CURLM_OK
                    {
                        active[id] = transfer
                    } else {
                        finish(id, with: .failure(HTTPError(.unreachable)))
                    }
                case .stop(let id):
                    if let transfer = active[id] { curl_multi_remove_handle(multi, transfer.handle) }
                    active[id] = nil
                case .quit:
                    return false
                }
            }
            return true
        }
    }
#endif
