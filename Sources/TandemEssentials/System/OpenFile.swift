/// A file, or standard input, that is read or written a piece at a time. It is closed when it is released.
///
/// This file wraps the C library's calls on descriptors, hence its pointers. Each failure is a `POSIXError`.
package final class OpenFile: Sendable {
    package let descriptor: Int32

    package static func reading(_ path: String) throws -> OpenFile { try OpenFile(open(path, O_RDONLY | O_CLOEXEC)) }

    package static func standardInput() throws -> OpenFile { try OpenFile(dup(STDIN_FILENO)) }

    /// A file that exists, to be written at its end.
    package static func appending(to path: String) throws -> OpenFile {
        try OpenFile(open(path, O_WRONLY | O_APPEND | O_CLOEXEC))
    }

    /// A new file that only its owner can read. It is an error if there is one already.
    package static func creatingPrivately(_ path: String) throws -> OpenFile {
        try OpenFile(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600))
    }

    private init(_ descriptor: Int32) throws {
        guard descriptor >= 0 else { throw POSIXError.last }
        self.descriptor = descriptor
    }

    deinit { close(descriptor) }

    package var byteCount: Int {
        get throws {
            var status = stat()
            guard fstat(descriptor, &status) == 0 else { throw POSIXError.last }
            return Int(status.st_size)
        }
    }

    /// Reads until the file ends or there are `limit` bytes.
    package func bytes(upTo limit: Int) throws -> Data {
        var data = Data()
        var piece = [UInt8](repeating: 0, count: 64 << 10)
        while data.count < limit {
            let count = try Self.uninterrupted { read(descriptor, &piece, min(piece.count, limit - data.count)) }
            if count == 0 { break }
            data.append(contentsOf: piece[..<count])
        }
        return data
    }

    package func append(_ data: Data) throws {
        var rest = data
        while !rest.isEmpty {
            let count = try Self.uninterrupted { rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) } }
            rest = rest.dropFirst(count)
        }
    }

    /// Returns once what was written is on the disk.
    package func synchronize() throws {
        guard fsync(descriptor) == 0 else { throw POSIXError.last }
    }

    private static func uninterrupted(_ call: () -> Int) throws -> Int {
        while true {
            let count = call()
            if count >= 0 { return count }
            guard errno == EINTR else { throw POSIXError.last }
        }
    }
}

extension POSIXError {
    /// Why the last call to the C library failed.
    package static var last: POSIXError { POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
}

extension URL {
    /// The size of the file here, or nil if there is none.
    package var byteCount: Int? {
        var status = stat()
        return stat(path, &status) == 0 ? Int(status.st_size) : nil
    }
}
