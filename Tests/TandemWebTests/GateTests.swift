import Foundation
import Testing

@testable import TandemWeb

final class GateTests {
    private let folder = URL.newTemporary
    private let local: Gate

    init() throws { local = Gate(address: try ServerAddress(port: 8080), pairing: nil) }

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func gate(listening: String = "127.0.0.1", origin: String? = nil, minutesOn: Double = 0) throws -> Gate {
        let address = try ServerAddress(listening: listening, port: 8080, origin: origin)
        let devices = Devices(dataFolder: folder) { Date(timeIntervalSince1970: 1_800_000_000 + minutesOn * 60) }
        return Gate(address: address, pairing: try Pairing(devices: devices, address: address))
    }

    private func post(_ headers: [String: String]) -> Request {
        let own = ["host": "localhost:8080", "origin": "http://localhost:8080"]
        return Request(method: "POST", headers: own.merging(headers) { $1 })
    }

    private func visitToNewLink(of gate: Gate, host: String) throws -> Request {
        let link = try #require(gate.pairing).devices.makeLink()
        return Request(path: Pairing.linkPath, query: ["code": String(link.suffix(32))], headers: ["host": host])
    }

    @Test(arguments: ["127.0.0.1:8080", "LOCALHOST:9000", "[::1]:8080", "localhost"])
    func thisMachinesNamesAreServed(host: String) {
        #expect(local.answer(Request(headers: ["host": host])) == nil)
    }

    @Test(arguments: ["example.com", "localhost.example.com:8080", "127.0.0.1:80@example.com", ""])
    func otherNamesAreRefused(host: String) {
        #expect(local.answer(Request(headers: ["host": host]))?.status == 403)
    }

    @Test(arguments: ["http://example.com", "http://localhost:9000", "null", nil])
    func onlyThePageItselfMayPost(origin: String?) {
        var request = post([:])
        #expect(local.answer(request) == nil)
        request.headers["origin"] = origin
        #expect(local.answer(request)?.status == 403)
    }

    @Test func aBodyMustStateALengthWithinTheLimit() {
        #expect(local.answer(post(["content-length": "\(Limits.requestBytes)"])) == nil)
        #expect(local.answer(post(["content-length": "\(Limits.requestBytes + 1)"]))?.status == 413)
        #expect(local.answer(post(["transfer-encoding": "chunked"]))?.status == 411)
    }

    @Test func thePrintedTokenPairsABrowserUnderTheNameThatItUsed() throws {
        let wide = try gate(listening: "192.0.2.1")
        let token = try #require(wide.pairing).token
        var request = Request(headers: ["host": "laptop.example:8080"])
        for wrong in [nil, "", String(token.dropLast()), token + "0"] {
            request.query["token"] = wrong
            #expect(wide.answer(request)?.status == 403)
        }
        request.query["token"] = token
        let cookie = try #require(wide.answer(request)?.cookie)
        request.query = [:]
        for others in ["", "a=b; ", "theme=dark blue; list=1,2;", #"odd; json={"a": 1}; "#] {
            request.headers["cookie"] = others + "\(cookie); z=a b"
            #expect(wide.answer(request) == nil)
        }
        request.headers["host"] = "other.example:8080"
        #expect(wide.answer(request)?.status == 403)
    }

    @Test(arguments: [(4.9, 303), (5.1, 403), (-60, 403)])
    func aLinkLastsFiveMinutes(minutesOn: Double, status: Int) throws {
        let visit = try visitToNewLink(of: gate(listening: "192.0.2.1"), host: "192.0.2.1:8080")
        #expect(try gate(listening: "192.0.2.1", minutesOn: minutesOn).answer(visit)?.status == status)
    }

    @Test func aLinkIsNotUsedUpByAPreviewOrUnderAForeignName() throws {
        let wide = try gate(listening: "192.0.2.1")
        var visit = try visitToNewLink(of: wide, host: "other.example")
        #expect(wide.answer(visit)?.status == 403)
        visit.headers["host"] = "192.0.2.1:8080"
        visit.method = "HEAD"
        #expect(wide.answer(visit)?.status == 403)
        visit.method = "GET"
        #expect(wide.answer(visit)?.status == 303)
    }

    @Test(arguments: ["news.example", "127.0.0.1:8080"])
    func behindAProxyEveryBrowserMustBePairedWhicheverHostItPassesOn(host: String) throws {
        let behind = try gate(origin: "HTTPS://News.Example:443/")
        var request = post(["host": host, "origin": "https://news.example"])
        #expect(behind.answer(request)?.status == 403)
        request.headers["cookie"] = try behind.answer(visitToNewLink(of: behind, host: host))?.cookie
        #expect(behind.answer(request) == nil)
        request.headers["origin"] = "http://news.example"
        #expect(behind.answer(request)?.status == 403)
    }

    @Test func onlySoManyBrowsersStayPairedByThePrintedAddress() throws {
        let wide = try gate(listening: "192.0.2.1")
        let pairing = try #require(wide.pairing)
        var byLink = Request(headers: ["host": "192.0.2.1"])
        byLink.headers["cookie"] = try wide.answer(visitToNewLink(of: wide, host: "192.0.2.1"))?.cookie
        for _ in 0..<40 { _ = wide.answer(Request(query: ["token": pairing.token], headers: ["host": "192.0.2.1"])) }
        #expect(pairing.devices.all().count == Limits.devicesByAddress + 1)
        #expect(wide.answer(byLink) == nil)
    }
}

extension Gate {
    fileprivate func answer(_ request: Request) -> Response? {
        var request = request
        return intercept(&request)
    }
}

extension Response {
    fileprivate var cookie: String? { headers["Set-Cookie"].map { String($0.prefix { $0 != ";" }) } }
}
