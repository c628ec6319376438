import TandemEssentials
import TandemHTTP

extension Session {
    /// A copy of `http` whose requests to its base address carry the token of `user`.
    ///
    /// A request that meets a 401 waits for one shared refresh and is sent once more. While `user` is not signed in,
    /// requests fail as a 401 without being sent, so one account's edits never go out under another's token. A
    /// request that a sign-out overtakes throws `CancellationError`, so that nothing stores its reply.
    public nonisolated func authorizing(
        _ http: HTTPClient, as user: User, credential: @escaping @Sendable (Secret) -> Credential = { .bearer($0) }
    ) -> HTTPClient {
        http.intercepted { [base = http.baseURL, id = user.id] request, send in
            guard let base, base.sharesCredentials(with: request.url) else { return try await send(request) }
            func attempt() async throws -> (response: HTTPResponse, token: Secret?) {
                let signOutCount = await self.signOutCount
                guard let token = try await self.accessToken(of: id) else { return (HTTPResponse(status: 401), nil) }
                var request = request
                credential(token).apply(to: &request)
                let response = try await send(request)
                guard await self.signOutCount == signOutCount else { throw CancellationError() }
                return (response, token)
            }
            let (response, token) = try await attempt()
            guard response.status == 401, let token, base.sharesCredentials(with: response.url ?? base) else {
                return response
            }
            try await self.replace(token)
            return try await attempt().response
        }
    }
}
