// Generated code: edit the spec, and run in this folder
// generate-client ../constructs.yaml . --name Workshop --access public
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// One small case of each construct that large specs use.
public enum Workshop {
    /// The address of the first server in the spec, on a host such as `https://example.com`. The spec names
    /// none.
    public static func baseURL(server: URL) -> URL { server.appending(path: "api/v2") }

    /// The credential for the security scheme of this name.
    public static func session(_ key: Secret) -> Credential { .cookie("sid", key) }

    /// The credential for the security scheme of this name.
    public static func token(_ token: Secret) -> Credential { .authorization(scheme: "Token", token) }

    /// `POST /photos`.
    public static func addPhotos(
        cover: HTTPBody.File, more: [HTTPBody.File]? = nil, caption: String? = nil, filter: Filter? = nil
    ) -> Endpoint<Void> {
        Endpoint<Void>(
            .post, "/photos",
            body: .multipart([
                .file("cover", cover),
                .files("more", more),
                .field("caption", caption),
                .field("filter", filter),
            ]))
    }

    /// `GET /parts/{ids}/sizes{unit}`.
    public static func findParts(
        ids: [String], unit: String, filter: Filter? = nil, spread: Filter? = nil, whole: Filter? = nil, id: Int? = nil,
        id2: String? = nil, theme: String? = nil
    ) -> Endpoint<Void> {
        Endpoint<Void>(.get, "/parts/\(encoding: ids)/sizes;unit=\(unit.parameterText)")
            .adding([
                .query("filter", filter, style: .deepObject),
                .query("spread", spread),
                .query("whole", whole, style: .json),
                .query("id", id),
                .header("id", id2),
                .cookie("theme", theme),
            ])
    }

    /// `GET /folders`.
    public static func folder() -> Endpoint<Folder> {
        Endpoint<Folder>(.get, "/folders")
    }

    /// `GET /formula`.
    public static func formula() -> Endpoint<Formula> {
        Endpoint<Formula>(.get, "/formula")
    }

    /// `GET /greeting`.
    public static func greeting() -> Endpoint<String> {
        Endpoint<String>(.get, "/greeting", headers: ["Accept": "application/json"], decode: { $0.unquotedText })
    }

    /// `GET /labels`.
    public static func labels() -> Endpoint<Labels> {
        Endpoint<Labels>(.get, "/labels")
    }

    /// `GET /order`.
    public static func order() -> Endpoint<Order> {
        Endpoint<Order>(.get, "/order")
    }

    /// `GET /outline`.
    public static func outline() -> Endpoint<Outline> {
        Endpoint<Outline>(.get, "/outline")
    }

    /// `POST /jobs`.
    public static func startJob() -> Endpoint<StartJobOutcome> {
        Endpoint<StartJobOutcome>(
            .post, "/jobs", headers: ["Accept": "application/json"], decode: { try StartJobOutcome($0) })
    }

    /// `GET /tool`.
    public static func tool() -> Endpoint<Tool> {
        Endpoint<Tool>(.get, "/tool")
    }

    /// `GET /verdict`.
    public static func verdict() -> Endpoint<Verdict> {
        Endpoint<Verdict>(.get, "/verdict")
    }
}
