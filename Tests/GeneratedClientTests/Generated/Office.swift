// Generated code: edit the spec, and run in this folder
// generate-client ../openapi.yaml . --name Office --access public
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// An ordinary company API, with one of everything that the templates handle.
public enum Office {
    /// The address of the first server in the spec.
    public static let baseURL = URL(string: "https://eu.office.example/v1")

    /// The credential for the security scheme of this name.
    public static func bearerAuth(_ token: Secret) -> Credential { .bearer(token) }

    /// The credential for the security scheme of this name.
    public static func basicAuth(user: String, password: Secret) -> Credential {
        .basic(user: user, password: password)
    }

    /// The credential for the security scheme of this name.
    public static func headerKey(_ key: Secret) -> Credential { .header("X-Key", key) }

    /// The credential for the security scheme of this name.
    public static func queryKey(_ key: Secret) -> Credential { .query("key", key) }

    /// `POST /tickets`.
    public static func createTicket(idempotencyKey: String, body: Draft) -> Endpoint<Ticket> {
        Endpoint<Ticket>(.post, "/tickets", body: .json(body))
            .adding([.header("Idempotency-Key", idempotencyKey)])
    }

    /// `DELETE /tickets/{ticket_id}`.
    public static func deleteTicket(ticketId: Int) -> Endpoint<Void> {
        Endpoint<Void>(.delete, "/tickets/\(ticketId.parameterText)")
    }

    /// `GET /tickets/{ticket_id}`.
    public static func getTicket(ticketId: Int) -> Endpoint<Ticket> {
        Endpoint<Ticket>(.get, "/tickets/\(ticketId.parameterText)")
    }

    /// `GET /history`.
    public static func history() -> Endpoint<History200Response> {
        Endpoint<History200Response>(.get, "/history")
    }

    /// `GET /tickets`.
    public static func listTickets(
        state: [State]? = nil, inValue: [Int]? = nil, changedSince: Date? = nil, sort: ListTicketsSort? = nil
    ) -> Endpoint<[Ticket]> {
        Endpoint<[Ticket]>(.get, "/tickets")
            .adding([
                .query("state", state),
                .query("in", inValue, style: .separated(by: "|")),
                .query("changed[since]", changedSince),
                .query("sort", sort),
            ])
    }

    /// `PUT /files/{name}`.
    public static func putFilesName(name: String, body: Data? = nil) -> Endpoint<Data> {
        Endpoint<Data>(
            .put, "/files/\(name.parameterText)", body: body.map { body in .data(body, contentType: "image/png") },
            decode: { $0.body })
    }

    /// `POST /token`.
    public static func renew(refreshToken: Secret, scope: String? = nil) -> Endpoint<Renew200Response> {
        Endpoint<Renew200Response>(
            .post, "/token",
            body: .form(fields: [
                .field("refresh_token", refreshToken),
                .field("scope", scope),
            ]))
    }

    /// `PATCH /tickets/{ticket_id}`.
    public static func updateTicket(ticketId: Int, body: Changes, ifMatch: String? = nil) -> Endpoint<Ticket?> {
        Endpoint<Ticket?>(
            .patch, "/tickets/\(ticketId.parameterText)", headers: ["Accept": "application/json"],
            body: .json(body, contentType: "application/merge-patch+json"),
            decode: { $0.body.isEmpty ? nil : try $0.json() }
        )
        .adding([.header("If-Match", ifMatch)])
    }
}
