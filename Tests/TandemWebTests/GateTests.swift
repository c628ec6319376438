import Testing

@testable import TandemWeb

struct GateTests {
    private let local = Gate(token: nil, port: 8080)
    private let wide = Gate(token: "opensesame", port: 8080)

    private func post(_ headers: [String: String]) -> Request {
        let own = ["host": "localhost:8080", "origin": "http://localhost:8080"]
        return Request(method: "POST", headers: own.merging(headers) { $1 })
    }

    @Test(arguments: ["127.0.0.1:8080", "LOCALHOST:9000", "[::1]:8080", "localhost"])
    func thisMachinesNamesAreServed(host: String) {
        #expect(local.intercept(Request(headers: ["host": host])) == nil)
    }

    @Test(arguments: ["example.com", "localhost.example.com:8080", "127.0.0.1:80@example.com", ""])
    func otherNamesAreRefused(host: String) {
        #expect(local.intercept(Request(headers: ["host": host]))?.status == 403)
    }

    @Test(arguments: ["http://example.com", "http://localhost:9000", "null", nil])
    func onlyThePageItselfMayPost(origin: String?) {
        var request = post([:])
        #expect(local.intercept(request) == nil)
        request.headers["origin"] = origin
        #expect(local.intercept(request)?.status == 403)
    }

    @Test func aBodyMustStateALengthWithinTheLimit() {
        #expect(local.intercept(post(["content-length": "\(Limits.requestBytes)"])) == nil)
        #expect(local.intercept(post(["content-length": "\(Limits.requestBytes + 1)"]))?.status == 413)
        #expect(local.intercept(post(["transfer-encoding": "chunked"]))?.status == 411)
    }

    @Test func listeningWiderNeedsTheTokenWhichBecomesACookie() {
        var request = Request(headers: ["host": "laptop.example:8080"])
        for wrong in [nil, "", "opensesam", "opensesamE"] {
            request.query["token"] = wrong
            request.headers["cookie"] = wrong.map { "tandem-8080=\($0)" }
            #expect(wide.intercept(request)?.status == 403)
        }
        request.query["token"] = "opensesame"
        #expect(wide.intercept(request)?.headers["Set-Cookie"]?.hasPrefix("tandem-8080=opensesame;") == true)
        request.query = [:]
        for others in ["", "a=b; ", "theme=dark blue; list=1,2;", #"odd; json={"a": 1}; "#] {
            request.headers["cookie"] = others + "tandem-8080=opensesame; z=a b"
            #expect(wide.intercept(request) == nil)
        }
    }
}
