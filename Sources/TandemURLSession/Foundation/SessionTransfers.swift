#if !canImport(CTandemCurl)
    import Foundation
    import TandemHTTP

    #if canImport(FoundationNetworking)
        import FoundationNetworking
    #endif

    /// One session and the requests under way on it.
    ///
    /// On Linux, cancelling `data(for:)` can deadlock, and only a session-level delegate sees redirects. So each request's
    /// continuation waits in a table, whoever takes it out resumes it, and `cancel()` is called afterwards from elsewhere.
    /// `@unchecked Sendable`: `lock` guards all mutable state.
    final class SessionTransfers: NSObject, URLSessionDataDelegate, @unchecked Sendable {
        private struct Transfer {
            let continuation: CheckedContinuation<HTTPResponse, any Error>
            let limit: Int
            var body = Data()
        }

        private let lock = NSLock()
        private var session: URLSession?
        private var transfers: [Int: Transfer] = [:]

        func send(_ request: HTTPRequest, limit: Int) async throws -> HTTPResponse {
            var message = URLRequest(url: request.url)
            message.httpMethod = request.method.rawValue
            message.httpBody = request.body
            for (name, value) in request.headers.fields {
                // Capitalized, because that is the spelling by which URLSession on Linux replaces its own defaults.
                message.setValue(value, forHTTPHeaderField: name.capitalized)
            }
            let task = makeTask(message)
            return try await withTaskCancellationHandler {
                try await withCheckedThrowingContinuation { continuation in
                    start(task, limit: limit, continuation: continuation)
                    if Task.isCancelled { abandon(task, with: .failure(CancellationError())) }
                }
            } onCancel: {
                abandon(task, with: .failure(CancellationError()))
            }
        }

        private func makeTask(_ request: URLRequest) -> URLSessionDataTask {
            lock.withLock {
                let session =
                    session ?? URLSession(configuration: Self.configuration, delegate: self, delegateQueue: nil)
                self.session = session
                return session
            }.dataTask(with: request)
        }

        private func start(
            _ task: URLSessionTask, limit: Int, continuation: CheckedContinuation<HTTPResponse, any Error>
        ) {
            lock.withLock { transfers[task.taskIdentifier] = Transfer(continuation: continuation, limit: limit) }
            task.resume()
        }

        /// Ends the caller's wait now, and the transfer soon. Whatever still arrives for it is discarded.
        private func abandon(_ task: URLSessionTask, with result: Result<HTTPResponse, any Error>) {
            guard let transfer = take(task) else { return }
            transfer.continuation.resume(with: result)
            DispatchQueue.global().async { task.cancel() }
        }

        func invalidate() {
            lock.withLock { session }?.finishTasksAndInvalidate()
        }

        private func take(_ task: URLSessionTask) -> Transfer? {
            lock.withLock { transfers.removeValue(forKey: task.taskIdentifier) }
        }

        private static var configuration: URLSessionConfiguration {
            let configuration = URLSessionConfiguration.ephemeral
            configuration.urlCache = nil
            configuration.requestCachePolicy = .reloadIgnoringLocalCacheData
            configuration.httpCookieStorage = nil
            configuration.httpShouldSetCookies = false
            configuration.urlCredentialStorage = nil
            return configuration
        }

        // MARK: URLSessionDataDelegate

        func urlSession(_ session: URLSession, dataTask task: URLSessionDataTask, didReceive data: Data) {
            let exceeded: Int? = lock.withLock {
                guard let limit = transfers[task.taskIdentifier]?.limit,
                    let count = transfers[task.taskIdentifier]?.body.count
                else { return nil }
                guard count + data.count <= limit else { return limit }
                transfers[task.taskIdentifier]?.body.append(data)
                return nil
            }
            if let exceeded { abandon(task, with: .failure(HTTPError(.tooLarge(limit: exceeded)))) }
        }

        func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
            guard let transfer = take(task) else { return }
            if error == nil, let response = task.response as? HTTPURLResponse {
                transfer.continuation.resume(returning: HTTPResponse(response, body: transfer.body))
            } else {
                transfer.continuation.resume(
                    throwing: HTTPError(Self.reason(for: error, hadReply: task.response != nil)))
            }
        }

        func urlSession(
            _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
            newRequest: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
        ) {
            take(task)?.continuation.resume(returning: HTTPResponse(response, body: Data()))
            completionHandler(nil)
        }

        /// A 401 that asks for a password would wait for one for ever. It is a reply like any other.
        func urlSession(
            _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
            completionHandler: @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
        ) {
            guard let response = challenge.failureResponse as? HTTPURLResponse else {
                return completionHandler(.performDefaultHandling, nil)
            }
            if let transfer = take(task) {
                transfer.continuation.resume(returning: HTTPResponse(response, body: transfer.body))
            }
            completionHandler(.cancelAuthenticationChallenge, nil)
        }

        private static func reason(for error: (any Error)?, hadReply: Bool) -> HTTPError.Reason {
            switch (error as? URLError)?.code {
            case .timedOut?: .timedOut
            case .networkConnectionLost?, .badServerResponse?: .cutOff
            case .httpTooManyRedirects?: .tooManyRedirects
            case .secureConnectionFailed?, .serverCertificateUntrusted?, .serverCertificateHasBadDate?,
                .serverCertificateHasUnknownRoot?, .serverCertificateNotYetValid?:
                .untrusted
            // On Linux a certificate fault has no code of its own.
            case _ where error?.localizedDescription.contains("certificate") == true: .untrusted
            default: hadReply ? .cutOff : .unreachable
            }
        }
    }

    extension HTTPResponse {
        fileprivate init(_ response: HTTPURLResponse, body: Data) {
            var headers = HTTPHeaders()
            for (name, value) in response.allHeaderFields {
                if let name = name as? String { headers[name] = value as? String }
            }
            self.init(status: response.statusCode, headers: headers, body: body)
        }
    }
#endif
