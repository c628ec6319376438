#if canImport(CTandemCurl)
    import CTandemCurl
    import TandemEssentials
    import TandemHTTP

    /// One request on a libcurl handle, and its reply so far. This file wraps libcurl, hence its pointers.
    final class CurlTransfer {
        private static let headerLimit = 256 << 10

        let handle: UnsafeMutableRawPointer
        private let url: URL
        private let limit: Int
        private let errorText: UnsafeMutablePointer<CChar>
        private var fields: UnsafeMutablePointer<curl_slist>?
        private var headers: [String: String] = [:]
        private var headerSize = 0
        private var body = Data()
        private var mayTryAgain: Bool
        private var refusal: HTTPError.Reason?

        init?(_ request: HTTPRequest, limit: Int) {
            guard let handle = curl_easy_init() else { return nil }
            self.handle = handle
            url = request.url
            self.limit = limit
            mayTryAgain = request.method == .get
            errorText = .allocate(capacity: Int(CURL_ERROR_SIZE))
            errorText.initialize(to: 0)
            tandem_curl_set_pointer(handle, CURLOPT_ERRORBUFFER, errorText)
            tandem_curl_set_pointer(handle, CURLOPT_URL, request.url.absoluteString)
            tandem_curl_set_pointer(handle, CURLOPT_ACCEPT_ENCODING, "")
            tandem_curl_set_number(handle, CURLOPT_NOSIGNAL, 1)
            tandem_curl_set_number(handle, CURLOPT_BUFFERSIZE, 64 << 10)
            // libcurl sends a request again when a kept connection closes without a reply, though it may have arrived.
            tandem_curl_set_number(handle, CURLOPT_FRESH_CONNECT, request.isSafeToRepeat ? 0 : 1)
            tandem_curl_abandon_lookups(handle)
            setAuthorities()
            setMethodAndBody(of: request)
            setHeaders(request.headers)
            setCallbacks()
        }

        deinit {
            curl_easy_cleanup(handle)
            curl_slist_free_all(fields)
            errorText.deallocate()
        }

        func result(_ code: CURLcode) -> Result<HTTPResponse, any Error> {
            guard code == CURLE_OK else { return .failure(error(for: code)) }
            return .success(HTTPResponse(status: tandem_curl_status(handle), headers: HTTPHeaders(headers), body: body))
        }

        /// Readies the handle for a second try if the reply named something that is no coding at all, as in
        /// `Content-Encoding: UTF-8`. Browsers pass over that.
        func prepareToTakeBodyAsSent(after code: CURLcode) -> Bool {
            let codings = ["gzip", "deflate", "br", "zstd"]
            guard code == CURLE_BAD_CONTENT_ENCODING, mayTryAgain,
                let stated = headers["content-encoding"]?.lowercased(),
                !codings.contains(where: stated.contains)
            else { return false }
            mayTryAgain = false
            tandem_curl_set_number(handle, CURLOPT_HTTP_CONTENT_DECODING, 0)
            return true
        }

        /// The `curl` program reads these variables, but its library does not.
        private func setAuthorities() {
            if let file = Self.variable("CURL_CA_BUNDLE") ?? Self.variable("SSL_CERT_FILE") {
                tandem_curl_set_pointer(handle, CURLOPT_CAINFO, file)
            }
            if let folder = Self.variable("SSL_CERT_DIR") { tandem_curl_set_pointer(handle, CURLOPT_CAPATH, folder) }
        }

        private static func variable(_ name: String) -> String? {
            guard let value = getenv(name), value.pointee != 0 else { return nil }
            return String(cString: value)
        }

        private func setMethodAndBody(of request: HTTPRequest) {
            guard request.method != .head else {
                tandem_curl_set_number(handle, CURLOPT_NOBODY, 1)
                return
            }
            tandem_curl_set_pointer(handle, CURLOPT_CUSTOMREQUEST, request.method.rawValue)
            guard request.body != nil || [.post, .put, .patch].contains(request.method) else { return }
            let bytes = [UInt8](request.body ?? Data())
            tandem_curl_set_number(handle, CURLOPT_POSTFIELDSIZE, bytes.count)
            tandem_curl_set_pointer(handle, CURLOPT_COPYPOSTFIELDS, bytes)
        }

        /// To libcurl, `Name:` removes a field of its own, and `Name;` is a field with no value.
        private func setHeaders(_ headers: HTTPHeaders) {
            let own = headers.fields.map { $1.isEmpty ? "\($0.capitalized);" : "\($0.capitalized): \($1)" }
            let unwanted = ["Expect", "Content-Type"].filter { headers[$0] == nil }.map { "\($0):" }
            for line in own + unwanted { fields = curl_slist_append(fields, line) }
            tandem_curl_set_pointer(handle, CURLOPT_HTTPHEADER, fields)
        }

        /// A callback that returns another count than it was given ends the transfer at once.
        private func setCallbacks() {
            let context = Unmanaged.passUnretained(self).toOpaque()
            tandem_curl_set_pointer(handle, CURLOPT_HEADERDATA, context)
            tandem_curl_set_pointer(handle, CURLOPT_WRITEDATA, context)
            tandem_curl_set_callback(handle, CURLOPT_HEADERFUNCTION) { bytes, _, count, context in
                CurlTransfer.at(context)?.receiveHeader(UnsafeRawBufferPointer(start: bytes, count: count)) == true
                    ? count : 0
            }
            tandem_curl_set_callback(handle, CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
                CurlTransfer.at(context)?.receiveBody(UnsafeRawBufferPointer(start: bytes, count: count)) == true
                    ? count : 0
            }
        }

        private static func at(_ context: UnsafeMutableRawPointer?) -> CurlTransfer? {
            context.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
        }

        private func receiveHeader(_ line: UnsafeRawBufferPointer) -> Bool {
            headerSize += line.count
            guard headerSize <= Self.headerLimit else {
                refusal = .malformed("more than 256 KB of headers")
                return false
            }
            if line.starts(with: "HTTP/".utf8) {
                // What came before belonged to an interim reply, or to a proxy's.
                headers = [:]
            } else if let colon = line.firstIndex(of: UInt8(ascii: ":")) {
                let name = String(decoding: line[..<colon], as: UTF8.self).lowercased()
                let value = String(decoding: line[(colon + 1)...], as: UTF8.self)
                    .trimmed
                headers[name] = headers[name].map { $0 == value ? value : "\($0), \(value)" } ?? value
            }
            return true
        }

        private func receiveBody(_ bytes: UnsafeRawBufferPointer) -> Bool {
            let announced = body.isEmpty ? headers["content-length"].flatMap { Int($0) } ?? 0 : 0
            guard max(announced, body.count + bytes.count) <= limit else {
                refusal = .tooLarge(limit: limit)
                return false
            }
            if announced > 0 { body.reserveCapacity(announced) }
            body.append(bytes.bindMemory(to: UInt8.self))
            return true
        }

        private func error(for code: CURLcode) -> HTTPError {
            if let refusal { return HTTPError(refusal) }
            if code == CURLE_SSL_CONNECT_ERROR { return HTTPError(.untrusted, cause: .handshake) }
            if isFaultOfProxy(code) { return HTTPError(.unreachable, cause: .proxy) }
            return HTTPError(Self.reason(for: code))
        }

        private func isFaultOfProxy(_ code: CURLcode) -> Bool {
            guard code == CURLE_COULDNT_CONNECT else {
                return code == CURLE_COULDNT_RESOLVE_PROXY || tandem_curl_tunnel_status(handle) == 407
            }
            let scheme = url.scheme?.lowercased() ?? ""
            let names = ["\(scheme)_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"]
            guard names.contains(where: { Self.variable($0) != nil }) else { return false }
            // Before libcurl 8.7, only its message tells which host it tried: `no_proxy` may have exempted this one.
            let port = url.port ?? (scheme == "https" ? 443 : 80)
            let message = String(cString: errorText)
            return message.contains(" via ") || !message.contains("\(url.host() ?? "") port \(port)")
        }

        private static func reason(for code: CURLcode) -> HTTPError.Reason {
            switch code {
            case CURLE_OPERATION_TIMEDOUT: .timedOut
            case CURLE_PARTIAL_FILE, CURLE_GOT_NOTHING, CURLE_RECV_ERROR, CURLE_SEND_ERROR, CURLE_HTTP2,
                CURLE_HTTP2_STREAM:
                .cutOff
            case CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE: .untrusted
            case CURLE_BAD_CONTENT_ENCODING: .malformed("a body that could not be decompressed")
            case CURLE_WEIRD_SERVER_REPLY, CURLE_UNSUPPORTED_PROTOCOL: .malformed("a reply that is not HTTP")
            case CURLE_URL_MALFORMAT: .refusedAddress
            default: .unreachable
            }
        }
    }
#endif
