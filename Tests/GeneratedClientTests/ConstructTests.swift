import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

/// What the client generated from constructs.yaml puts on the wire, and makes of what comes back.
struct ConstructTests {
    let transport = ScriptedTransport()
    let unreadable = Shared<[String]>([])

    var http: HTTPClient {
        var http = HTTPClient(transport: transport, baseURL: Workshop.baseURL(server: address("https://shop.example")))
        http.onUnreadableField = { field in unreadable.update { $0.append(field.path) } }
        return http
    }

    func read<Value>(_ endpoint: Endpoint<Value>, _ reply: String, status: Int = 200) async throws -> Value {
        await transport.reply(.text(reply, status: status))
        return try await http.send(endpoint)
    }

    /// Reads `json`, and checks that the value is written back as the same JSON.
    func roundTrip<Value: Encodable & Sendable>(_ endpoint: Endpoint<Value>, _ json: String) async throws -> Value {
        let value = try await read(endpoint, json)
        #expect(try HTTPResponse.json(value).json(JSONValue.self) == HTTPResponse.text(json).json(JSONValue.self))
        return value
    }

    func request(of endpoint: Endpoint<Void>) async throws -> HTTPRequest {
        try await read(endpoint, "", status: 204)
        return try #require(await transport.requests.last)
    }

    @Test func structHoldsItselfAndIsStillAValue() async throws {
        let json = #"{"name":"c","parent":{"name":"b","owner":{"home":{"name":"a"}}}}"#
        let folder = try await roundTrip(Workshop.folder(), json)
        var copy = folder
        copy.parent?.name = "renamed"
        #expect(folder.parent?.name == "b" && folder.parent?.owner?.home == Workshop.Folder(name: "a"))
        #expect(copy.parent?.name == "renamed")
    }

    @Test func arrayHoldsItself() async throws {
        #expect(try await roundTrip(Workshop.outline(), "[[],[[],[]]]").contents.map(\.contents.count) == [0, 2])
    }

    @Test(arguments: [
        (#"{"number":"1"}"#, Workshop.OrderPayment.card(.init(number: "1"))),
        (#"{"number":"1","bank":"B"}"#, .account(.init(number: "1", bank: "B"))),
        (#""cash""#, .string("cash")),
        (#"{"voucher":7}"#, .unrecognized(.object(["voucher": .integer(7)]))),
    ])
    func oneOfTakesTheChoiceThatLosesNothing(json: String, payment: Workshop.OrderPayment) async throws {
        #expect(try await roundTrip(Workshop.order(), #"{"payment":\#(json)}"#).payment == payment)
    }

    @Test func anyOfKeepsEveryChoiceThatAnObjectIs() async throws {
        let one = try await roundTrip(Workshop.order(), #"{"contact":{"digits":"5"}}"#)
        let both = try await roundTrip(Workshop.order(), #"{"contact":{"address":"a@b","digits":"5"}}"#)
        #expect(one.contact == .phone(.init(digits: "5")))
        #expect(both.contact == .several([.mail(.init(address: "a@b")), .phone(.init(digits: "5"))]))
    }

    @Test func constantsTellChoicesOfOneShapeApart() async throws {
        let order = try await roundTrip(Workshop.order(), #"{"delivery":{"by":"sea","days":30},"urgency":9}"#)
        #expect(order.delivery == .sea(.init(by: .sea, days: 30)) && order.urgency == .high)
    }

    @Test func discriminatorMayBeABoolean() async throws {
        let verdict = try await roundTrip(Workshop.verdict(), #"{"ok":false,"why":"late"}"#)
        #expect(verdict == .falseValue(.init(ok: false, why: "late")))
    }

    @Test func discriminatorKnowsItsBaseAndEveryDescendant() async throws {
        let jigsaw = try await roundTrip(Workshop.tool(), #"{"kind":"Jigsaw","teeth":9,"watts":500}"#)
        #expect(jigsaw == .jigsaw(.init(kind: "Jigsaw", teeth: 9, watts: 500)))
        #expect(try await roundTrip(Workshop.tool(), #"{"kind":"Tool"}"#) == .tool(.init(kind: "Tool")))
    }

    @Test func unionHoldsItself() async throws {
        let formula = try await roundTrip(Workshop.formula(), #"{"of":{"of":1,"plus":2},"times":3}"#)
        #expect(formula == .product(.init(of: .sum(.init(of: .integer(1), plus: 2)), times: 3)))
    }

    @Test func replyThatMakesEveryChoiceBeTriedAtEveryLevelIsRefused() async throws {
        let depth = 24
        let json = String(repeating: #"{"plus":"","times":"","of":"#, count: depth) + "1"
        let error = await failure(HTTPError.self) {
            try await read(Workshop.formula(), json + String(repeating: "}", count: depth))
        }
        #expect(error?.reason == .malformed("JSON whose kinds of value take too long to tell apart"))
    }

    @Test func elementsMayBeNull() async throws {
        let order = try await roundTrip(Workshop.order(), #"{"discounts":[5,null],"notes":{"a":null,"b":"B"}}"#)
        #expect(order.discounts == [5, nil] && order.notes == ["a": nil, "b": "B"])
    }

    @Test func everyPropertyHasItsOwnNameBesideTheUnnamedOnes() async throws {
        let json = #"{"user_name":"a","userName":"b","+1":1,"-1":2,"名前":"c","order":"UP","more":3}"#
        let labels = try await roundTrip(Workshop.labels(), json)
        #expect([labels.userName, labels.userName2, labels.名前] == ["a", "b", "c"])
        #expect(labels.plus1 == 1 && labels.minus1 == 2 && labels.additionalProperties == ["more": 3])
        #expect(labels.order == .up2 && Workshop.LabelsOrder.abc.rawValue == #"a "b" \(c)"#)
    }

    @Test(arguments: ["hello", #""hello""#])
    func stringOfAnyMediaTypeMayBePlainText(reply: String) async throws {
        #expect(try await read(Workshop.greeting(), reply) == "hello")
    }

    @Test func statusTellsSuccessfulRepliesApart() async throws {
        #expect(try await read(Workshop.startJob(), #"{"number":"1"}"#) == .ok(.init(number: "1")))
        #expect(try await read(Workshop.startJob(), "7", status: 202) == .accepted(7))
        #expect(try await read(Workshop.startJob(), "", status: 204) == .noContent)
        guard case .unrecognized(let response) = try await read(Workshop.startJob(), "?", status: 206) else {
            Issue.record("A status that the spec does not list was read as one that it does.")
            return
        }
        #expect(response.status == 206)
    }

    @Test func unreadableOptionalFieldsAreNilAndHeardOf() async throws {
        let order = try await read(Workshop.order(), #"{"placed":"","count":"many","discounts":[1],"urgency":{}}"#)
        let labels = try await read(Workshop.labels(), #"{"good":1,"bad":"x"}"#)
        #expect(order == Workshop.Order(discounts: [1]) && labels.additionalProperties == ["good": 1])
        #expect(unreadable.value.sorted() == ["bad", "count", "placed", "urgency"])
    }

    @Test func objectsAndListsTravelInEachStyle() async throws {
        let filter = Workshop.Filter(color: "a&b", sizes: [1, 2])
        let paths = try await request(of: Workshop.findParts(ids: ["x/y", "z,"], unit: "m m"))
        #expect(paths.url.absoluteString == "https://shop.example/api/v2/parts/x%2Fy,z%2C/sizes;unit=m%20m")
        let deep = try await request(of: Workshop.findParts(ids: ["1"], unit: "m", filter: filter))
        #expect(deep.url.query() == "filter%5Bcolor%5D=a%26b&filter%5Bsizes%5D%5B%5D=1&filter%5Bsizes%5D%5B%5D=2")
        let spread = try await request(of: Workshop.findParts(ids: ["1"], unit: "m", spread: filter))
        #expect(spread.url.query() == "color=a%26b&sizes=1&sizes=2")
        let whole = try await request(of: Workshop.findParts(ids: ["1"], unit: "m", whole: filter))
        #expect(whole.query("whole") == #"{"color":"a&b","sizes":[1,2]}"#)
    }

    @Test func parametersOfOneNameGoToTheirOwnPlaces() async throws {
        let sent = try await request(of: Workshop.findParts(ids: ["1"], unit: "m", id: 7, id2: "x", theme: "a;b"))
        #expect(sent.url.query() == "id=7" && sent.headers["id"] == "x" && sent.headers["Cookie"] == "theme=a%3Bb")
    }

    @Test func cookieCredentialJoinsOtherCookies() async throws {
        var signedIn = http
        signedIn.credential = Workshop.session(Secret("s"))
        await transport.reply(.text("", status: 204))
        try await signedIn.send(Workshop.findParts(ids: ["1"], unit: "m", theme: "dark"))
        #expect(await transport.requests.last?.headers["Cookie"] == "theme=dark; sid=s")
        #expect(Workshop.token(Secret("t")) == .header("Authorization", Secret("Token t")))
    }

    @Test func multipartFormCarriesFilesFieldsAndObjects() async throws {
        let cover = HTTPBody.File(name: "a\"\r\n.png", data: Data("PNG".utf8), contentType: "image/png")
        let more = [HTTPBody.File(name: "é", data: Data())]
        let sent = try await request(
            of: Workshop.addPhotos(cover: cover, more: more, caption: "Hi", filter: .init(color: "red")))
        let boundary = try #require(sent.headers["Content-Type"]?.split(separator: "boundary=").last)
        let expected = """
            --\(boundary)
            Content-Disposition: form-data; name="cover"; filename="a%22%0D%0A.png"
            Content-Type: image/png

            PNG
            --\(boundary)
            Content-Disposition: form-data; name="more"; filename="é"
            Content-Type: application/octet-stream


            --\(boundary)
            Content-Disposition: form-data; name="caption"

            Hi
            --\(boundary)
            Content-Disposition: form-data; name="filter"
            Content-Type: application/json

            {"color":"red"}
            --\(boundary)--

            """
        #expect(sent.text == expected.replacingOccurrences(of: "\n", with: "\r\n"))
    }
}
