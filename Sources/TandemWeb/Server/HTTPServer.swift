import CTandemMicroHTTPD
import TandemEssentials

/// The server could not begin to listen.
struct ListenError: Error, CustomStringConvertible {
    let address: String
    let port: Int
    let code: Int32

    var description: String {
        switch code {
        case EADDRINUSE: "Port \(port) is already in use. Stop what uses it, or choose another with --port."
        case EACCES: "Port \(port) is reserved for the system. Choose one above 1023 with --port."
        case EINVAL, EADDRNOTAVAIL: "“\(address)” is not an IP address of this machine. Try 0.0.0.0."
        default: "Could not listen on \(address), port \(port): \(String(cString: strerror(code)))."
        }
    }
}

/// Wraps libmicrohttpd, hence the pointers. Each connection has a thread of its own, which may block.
///
/// It is Sendable because `daemon` is set only while it is created, and read only by ``stop()``.
final class HTTPServer: @unchecked Sendable {
    /// A socket that is bound, so that its port is known.
    struct Listener {
        let address: String
        let port: Int
        fileprivate let descriptor: Int32

        init(address: String, port: Int) throws {
            descriptor = tandem_listen(address, String(port))
            guard descriptor >= 0 else { throw ListenError(address: address, port: port, code: -descriptor) }
            self.address = address
            self.port = Int(tandem_port(descriptor))
        }
    }

    private let gate: Gate
    private let respond: @Sendable (Request) async -> Response
    private var daemon: OpaquePointer?

    /// An address by which other devices can probably reach this machine.
    static var ownAddress: String {
        let address = tandem_own_address()
        return [24, 16, 8, 0].map { String(address >> $0 & 255) }.joined(separator: ".")
    }

    /// Begins to serve. The server lives until ``stop()``.
    init(_ listener: Listener, gate: Gate, respond: @escaping @Sendable (Request) async -> Response) throws {
        self.gate = gate
        self.respond = respond
        let context = Unmanaged.passRetained(self)
        daemon = tandem_start(
            listener.descriptor, UInt32(Limits.connections), 60, gate.address.certificate?.chain,
            gate.address.certificate?.key,
            { context, connection, path, method, _, upload, uploadSize, state in
                guard let context, let path, let method, let uploadSize, let state else { return .NO }
                let server = Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue()
                guard let known = state.pointee else {
                    let exchange = Exchange(connection, method: String(cString: method), path: String(cString: path))
                    state.pointee = Unmanaged.passRetained(exchange).toOpaque()
                    return server.gate.intercept(&exchange.request).map(exchange.send) ?? .YES
                }
                let exchange = Unmanaged<Exchange>.fromOpaque(known).takeUnretainedValue()
                guard let upload, uploadSize.pointee > 0 else { return exchange.answer(with: server.respond) }
                exchange.request.body.append(Data(bytes: upload, count: uploadSize.pointee))
                uploadSize.pointee = 0
                return .YES
            },
            { _, _, state, _ in
                if let known = state?.pointee { Unmanaged<Exchange>.fromOpaque(known).release() }
            }, context.toOpaque())
        guard daemon != nil else {
            context.release()
            throw ListenError(address: listener.address, port: listener.port, code: errno)
        }
    }

    /// Waits for the requests under way, so close every stream first. Call it once.
    func stop() async {
        await withCheckedContinuation { continuation in
            DispatchQueue.global().async {
                MHD_stop_daemon(self.daemon)
                Unmanaged.passUnretained(self).release()
                continuation.resume()
            }
        }
    }
}

/// One request and its response. It is Sendable because its thread waits on a semaphore while a task uses it.
private final class Exchange: @unchecked Sendable {
    var request: Request

    private let connection: OpaquePointer?
    private var response = Response.empty

    init(_ connection: OpaquePointer?, method: String, path: String) {
        func values(_ kind: MHD_ValueKind) -> [String: String] {
            var values: [String: String] = [:]
            withUnsafeMutablePointer(to: &values) {
                _ = MHD_get_connection_values(
                    connection, kind,
                    { values, _, name, value in
                        guard let values, let name, let value else { return .YES }
                        values.assumingMemoryBound(to: [String: String].self)
                            .pointee[String(cString: name).lowercased()] = String(cString: value)
                        return .YES
                    }, $0)
            }
            return values
        }
        self.connection = connection
        request = Request(
            method: method, path: path, query: values(.GET_ARGUMENT_KIND), headers: values(.HEADER_KIND))
    }

    func answer(with respond: @escaping @Sendable (Request) async -> Response) -> MHD_Result {
        let answered = DispatchSemaphore(value: 0)
        Task {
            response = await respond(request)
            answered.signal()
        }
        answered.wait()
        return send(response)
    }

    func send(_ response: Response) -> MHD_Result {
        let native =
            response.stream.map(Self.streaming) ?? response.file.map(Self.reading) ?? Self.copying(response.body)
        guard let native else { return .NO }
        defer { MHD_destroy_response(native) }
        for (name, value) in response.headers { MHD_add_response_header(native, name, value) }
        return MHD_queue_response(connection, UInt32(response.status), native)
    }

    private static func copying(_ body: Data) -> OpaquePointer? {
        body.withUnsafeBytes {
            MHD_create_response_from_buffer($0.count, .init(mutating: $0.baseAddress), .RESPMEM_MUST_COPY)
        }
    }

    /// libmicrohttpd closes the descriptor that it is given, so it gets one of its own.
    private static func reading(_ file: OpenFile) -> OpaquePointer? {
        guard let size = try? file.byteCount else { return nil }
        return MHD_create_response_from_fd64(UInt64(size), dup(file.descriptor))
    }

    private static func streaming(_ stream: EventStream) -> OpaquePointer? {
        MHD_create_response_from_callback(
            .max, 64 << 10,
            { context, _, buffer, capacity in
                guard let context, let buffer,
                    let bytes = Unmanaged<EventStream>.fromOpaque(context).takeUnretainedValue().read(upTo: capacity)
                else { return -1 }
                return bytes.copyBytes(to: UnsafeMutableBufferPointer(start: buffer, count: capacity))
            }, Unmanaged.passRetained(stream).toOpaque(),
            { context in
                if let context { Unmanaged<EventStream>.fromOpaque(context).takeRetainedValue().close() }
            })
    }
}

/// Server-sent events on their way from the main actor to a connection's thread. `lock` guards all its state.
final class EventStream: @unchecked Sendable {
    private let lock = Lock()
    private var unsent = Data()
    private var hasClosed = false

    /// Whether the server has closed it, or the browser has gone.
    var isClosed: Bool { lock.withLock { hasClosed } }

    /// Queues an event whose data is one line. A page that falls too far behind is cut off, and starts afresh.
    func send(_ event: String, _ line: Data) {
        lock.withLock {
            guard !hasClosed, unsent.count < Limits.unsentBytes else {
                hasClosed = true
                return
            }
            unsent += Data("event: \(event)\ndata: ".utf8) + line + Data("\n\n".utf8)
            lock.signal()
        }
    }

    /// Ends the stream after what is queued.
    func close() {
        lock.withLock {
            hasClosed = true
            lock.signal()
        }
    }

    /// Blocks until there are bytes, or returns nil at the end. A heartbeat breaks each silence, since only a write
    /// shows that the browser has gone.
    func read(upTo count: Int) -> Data? {
        lock.withLock {
            if unsent.isEmpty, !hasClosed { lock.wait(seconds: 5) }
            guard !unsent.isEmpty else { return hasClosed ? nil : Data(":\n\n".utf8) }
            let bytes = Data(unsent.prefix(count))
            unsent = Data(unsent.dropFirst(count))
            return bytes
        }
    }
}
