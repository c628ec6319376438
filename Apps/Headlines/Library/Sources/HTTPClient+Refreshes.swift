import HeadlinesMarkup
import TandemEssentials
import TandemHTTP

extension HTTPClient {
    private static let mostRefreshes = 3

    /// Sends a request, and goes on where a page only sends its reader elsewhere, as a browser does.
    func sendFollowingRefreshes(_ request: HTTPRequest) async throws -> HTTPResponse {
        var client = self
        var response = try await client.send(request)
        for _ in 0..<Self.mostRefreshes {
            guard !response.isNotModified, let url = response.url,
                let target = Refresh.target(ofPage: response.body, header: response.headers["Refresh"], at: url)
            else { break }
            if !request.url.sharesCredentials(with: target) { client.credential = nil }
            response = try await client.send(HTTPRequest(url: target))
            // These speak of the target, and the next request will be for the page that leads to it.
            response.headers["ETag"] = nil
            response.headers["Last-Modified"] = nil
        }
        return response
    }
}
