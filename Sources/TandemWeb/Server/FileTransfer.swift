import TandemEssentials

/// Moves files of any size between the browser and the paths that views have named. The browser never gives a path.
enum FileTransfer {
    static func response(sending file: URL) -> Response {
        guard let handle = try? OpenFile.reading(file.path) else { return Response(404, "That file is gone.") }
        var response = Response(Data(), type: "application/octet-stream")
        response.file = handle
        response.headers["Content-Disposition"] = "attachment"
        return response
    }

    /// Stores one piece of an upload. The piece at offset 0 begins the file afresh, and each other must follow on.
    static func receive(_ piece: Data, at offset: UInt64, into file: URL) async -> Response {
        guard offset <= Limits.uploadBytes - UInt64(piece.count) else {
            return Response(413, "That file is too large: the limit is \(Limits.uploadBytes >> 30) GB.")
        }
        do {
            if offset == 0 { try Data().write(to: file) }
            let handle = try OpenFile.appending(to: file.path)
            guard try handle.byteCount == offset else { return Response(409, "Part of the file went missing.") }
            try handle.append(piece)
            return .empty
        } catch {
            return Response(
                507, "The file could not be stored. Check the disk space and permissions where the app runs.")
        }
    }
}
