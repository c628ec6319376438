import Foundation
import TandemHTTP

/// An HTTP server on 127.0.0.1 whose handler writes whatever bytes it likes, with a thread for each connection.
///
/// This file wraps sockets, hence its pointers. `@unchecked Sendable`: `lock` guards all mutable state.
package final class LoopbackServer: @unchecked Sendable {
    /// Answers one request. It may block.
    package typealias Handler = @Sendable (HTTPRequest, Peer) -> Void

    /// The server's address, with no path.
    package let url: URL
    private let listener: Int32
    private let lock = NSLock()
    private var isStopped = false
    private var peers: Set<Int32> = []
    private var received: [HTTPRequest] = []
    private var accepted = 0

    /// Starts listening on a free port.
    package init(handler: @escaping Handler) throws {
        #if canImport(Glibc)
            let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        #else
            let listener = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        #if canImport(Darwin)
            // Accepted sockets inherit this, so writing to a client that has gone raises no SIGPIPE.
            var isOn: Int32 = 1
            setsockopt(listener, SOL_SOCKET, SO_NOSIGPIPE, &isOn, socklen_t(MemoryLayout<Int32>.size))
        #endif
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(listener, $0, size) == 0 && listen(listener, 512) == 0 && getsockname(listener, $0, &size) == 0
            }
        }
        guard isListening, let url = URL(string: "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))") else {
            throw POSIXError(.EADDRNOTAVAIL)
        }
        self.listener = listener
        self.url = url
        Thread.detachNewThread { self.acceptConnections(handler) }
    }

    /// Every request so far, in order.
    package var requests: [HTTPRequest] { lock.withLock { received } }
    /// How many connections there have been.
    package var connectionCount: Int { lock.withLock { accepted } }
    /// How many connections are open now.
    package var openConnectionCount: Int { lock.withLock { peers.count } }

    /// Hangs up on everyone, and stops listening.
    package func stop() {
        lock.withLock {
            isStopped = true
            for peer in peers { shutdown(peer, Int32(SHUT_RDWR)) }
        }
    }

    /// Polls, since closing a socket does not wake `accept` on every system.
    private func acceptConnections(_ handler: @escaping Handler) {
        defer { close(listener) }
        while !lock.withLock({ isStopped }) {
            var interest = pollfd(fd: listener, events: Int16(POLLIN), revents: 0)
            guard poll(&interest, 1, 20) > 0, case let socket = accept(listener, nil, nil), socket >= 0 else {
                continue
            }
            lock.withLock {
                peers.insert(socket)
                accepted += 1
                if isStopped { shutdown(socket, Int32(SHUT_RDWR)) }
            }
            Thread.detachNewThread { self.serve(Peer(socket: socket), handler) }
        }
    }

    private func serve(_ peer: Peer, _ handler: Handler) {
        while let request = peer.readRequest(to: url) {
            lock.withLock { received.append(request) }
            handler(request, peer)
        }
        lock.withLock { _ = peers.remove(peer.socket) }
        close(peer.socket)
    }
}

/// The client's end of one connection.
package struct Peer {
    let socket: Int32

    /// Sends a whole reply.
    package func reply(_ response: HTTPResponse) {
        let fields = response.headers.fields.map { "\($0): \($1)\r\n" }.joined()
        let head = "HTTP/1.1 \(response.status) Status\r\nContent-Length: \(response.body.count)\r\n\(fields)\r\n"
        write(Data(head.utf8) + response.body)
    }

    /// Sends text as it is. False once the client has gone.
    @discardableResult
    package func write(_ text: String) -> Bool { write(Data(text.utf8)) }

    /// Sends bytes as they are. False once the client has gone.
    @discardableResult
    package func write(_ data: Data) -> Bool {
        #if canImport(Darwin)
            let flags: Int32 = 0
        #else
            let flags = Int32(MSG_NOSIGNAL)
        #endif
        return data.withUnsafeBytes { send(socket, $0.baseAddress, $0.count, flags) == $0.count }
    }

    /// Ends the connection.
    package func hangUp() { shutdown(socket, Int32(SHUT_RDWR)) }

    func readRequest(to base: URL) -> HTTPRequest? {
        var head = Data()
        while head.suffix(4) != Data("\r\n\r\n".utf8) {
            guard let byte = read(1) else { return nil }
            head += byte
        }
        let lines = String(decoding: head, as: UTF8.self).split(separator: "\r\n")
        guard let words = lines.first?.split(separator: " "), words.count == 3,
            let method = HTTPMethod(rawValue: String(words[0])), let url = URL(string: "\(base)\(words[1])")
        else { return nil }
        var request = HTTPRequest(method, url: url)
        for line in lines.dropFirst() {
            let name = line.prefix { $0 != ":" }
            request.headers[String(name)] = line.dropFirst(name.count + 1).trimmingCharacters(in: .whitespaces)
        }
        if let length = request.headers["Content-Length"].flatMap({ Int($0) }), length > 0 {
            guard let body = read(length) else { return nil }
            request.body = body
        }
        return request
    }

    private func read(_ count: Int) -> Data? {
        var bytes = [UInt8](repeating: 0, count: count)
        return recv(socket, &bytes, count, Int32(MSG_WAITALL)) == count ? Data(bytes) : nil
    }
}
