import TandemEssentials

/// Decides from its head alone whether a request may be served, so that a refused one costs nothing.
struct Gate: Sendable {
    let address: ServerAddress
    /// Nil if the server is only for this machine.
    let pairing: Pairing?

    /// The answer to give instead of serving `request`, or nil to serve it. It notes which device the request is from.
    func intercept(_ request: inout Request) -> Response? {
        // A site that points its own name at this machine sends that name. Over plain HTTP the user's own name for the
        // machine looks the same, so there the pairing tells them apart.
        let isOwnHost = address.isOwn(host: request.host)
        guard isOwnHost || (pairing != nil && !address.knowsItsNames) else {
            return Response(403, "This server does not answer to that name.")
        }
        let isReading = request.method == "GET" || request.method == "HEAD"
        guard request.headers["origin"].map({ address.isOwn(origin: $0, host: request.host) }) ?? isReading else {
            return Response(403, "Requests from other sites are refused.")
        }
        guard isReading || request.method == "POST" else { return Response(405, "That method is not supported.") }
        if let answer = pairing?.intercept(&request, isOwnHost: isOwnHost) { return answer }
        guard request.headers["transfer-encoding"] == nil else {
            return Response(411, "The request must state its length.")
        }
        guard let length = Int(request.headers["content-length"] ?? "0"), length <= Limits.requestBytes else {
            return Response(413, "That is too much to send at once: the limit is \(Limits.requestBytes >> 20) MB.")
        }
        return nil
    }
}
