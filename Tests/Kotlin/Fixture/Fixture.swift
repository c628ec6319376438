import TandemEssentials
import TandemHTTP
import TandemJVM
import TandemScreens

/// The entry point of an app that exists to test the bridge.
@_cdecl("JNI_OnLoad")
public func load() -> Int32 { JVMLibrary.register(fingerprint: bindingsFingerprint) { try Fixture(host: $0) } }

package struct Fixture: AppEngine {
    let host: JVMHost

    package init(host: JVMHost) throws {
        if let reason = host.settings["refuse"] { throw HTTPError(.malformed(reason)) }
        self.host = host
    }

    package func makeCoordinator(router: Router<FixtureCoordinator.Route>) -> FixtureCoordinator {
        FixtureCoordinator(host: host, router: router)
    }

    package func file(for picture: Picture) async throws -> URL {
        let file = host.directory.appending(path: "picture \(UUID())")
        let request = HTTPRequest(url: URL(string: picture.url) ?? file)
        try await host.transport.send(request, maximumBodySize: 1000).body.write(to: file)
        return file
    }
}

package final class FixtureCoordinator: RootCoordinator {
    package enum Route: Codable, Hashable, Sendable {
        case probe(depth: Int)
    }

    package let tabs = [Tab(Route.probe(depth: 0), title: "First"), Tab(.probe(depth: 100), title: "Second")]
    let host: JVMHost
    let router: Router<Route>

    init(host: JVMHost, router: Router<Route>) { (self.host, self.router) = (host, router) }

    package func destination(for route: Route) -> Destination {
        switch route {
        case .probe(let depth): .screen(Probe(host: host) { [router] in router.push(.probe(depth: depth + 1)) })
        }
    }
}

/// Shows whatever it is sent, and whatever its host answers.
struct Probe: Screen {
    struct State: Codable, Equatable, Sendable {
        var specimen: Specimen?
        var outcome: String?
        var starts = 0
        var signals: [String] = []
    }

    enum Intent: Codable, Equatable, Sendable {
        case show(Specimen)
        case showText(Data)
        case announce(String)
        case push
        case request(method: String, url: URL, body: Data?, limit: Int)
        case cancel
        case saveSecret(Secret?)
        case measureSecret
    }

    let initialState = State()
    let host: JVMHost
    let push: @MainActor () -> Void

    func start(_ state: inout State) -> Effect<Self> { .whileStarted { update in update { $0.starts += 1 } } }

    func react(to signal: Signal, _ state: inout State) -> Effect<Self> {
        state.signals.append("\(signal)")
        return .none
    }

    func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        state.outcome = nil
        switch intent {
        case .show(let specimen): state.specimen = specimen
        case .showText(let bytes): state.outcome = String(decoding: bytes, as: UTF8.self)
        case .announce(let text): return .message(text, actionTitle: "Open", action: .push)
        case .push: return .navigate(push)
        case .cancel: return .cancel(id: "host")
        case .request(let method, let url, let body, let limit):
            let request = HTTPRequest(
                HTTPMethod(rawValue: method) ?? .get, url: url, headers: ["X-In": "a"], body: body)
            return report {
                let response = try await host.transport.send(request, maximumBodySize: limit)
                return
                    "\(response.status) \(response.headers["X-Out"] ?? "-") \(String(decoding: response.body, as: UTF8.self))"
            }
        case .saveSecret(let secret):
            return report {
                try await host.secrets.setSecret(secret, named: "key")
                return "saved"
            }
        case .measureSecret:
            return report {
                try await host.secrets.secret(named: "key").map { "\($0.reveal().utf8.count) bytes" } ?? "none"
            }
        }
        return .none
    }

    private func report(_ work: @escaping @MainActor () async throws -> String) -> Effect<Self> {
        .run(id: "host") { update in
            let outcome: String
            do { outcome = try await work() } catch { outcome = "\((error as? HTTPError)?.reason as Any? ?? error)" }
            update { $0.outcome = outcome }
        }
    }
}
