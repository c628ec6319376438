// This file wraps GnuTLS, on which libmicrohttpd also stands, hence its pointers.

import CTandemGnuTLS
import TandemEssentials

/// The SHA-256 digest of `bytes`, in hexadecimal.
func sha256(_ bytes: some Sequence<UInt8>) -> String {
    let message = Array(bytes)
    var digest = [UInt8](repeating: 0, count: 32)
    gnutls_hash_fast(GNUTLS_DIG_SHA256, message, message.count, &digest)
    let digits = Array("0123456789abcdef".utf8)
    return String(decoding: digest.flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
}

/// A certificate and its private key, which belong together.
struct Certificate: Sendable {
    /// Both are PEM, and end with a zero byte.
    let chain: [CChar]
    let key: [CChar]

    init(file: String, keyFile: String) throws {
        chain = try Self.read(file)
        key = try Self.read(keyFile)
        guard withLeaf({ _ in true }) == true else {
            throw ServeError("\(file) is not a certificate in PEM form, which begins with “-----BEGIN CERTIFICATE”.")
        }
        var credentials: gnutls_certificate_credentials_t?
        gnutls_certificate_allocate_credentials(&credentials)
        defer { gnutls_certificate_free_credentials(credentials) }
        let status = Self.withDatum(chain) { chain in
            Self.withDatum(key) { gnutls_certificate_set_x509_key_mem(credentials, chain, $0, GNUTLS_X509_FMT_PEM) }
        }
        if status == GNUTLS_E_CERTIFICATE_KEY_MISMATCH { throw ServeError("\(keyFile) is not the key of \(file).") }
        if status < 0 { throw ServeError("\(keyFile) is not a private key in PEM form, or it has a password.") }
    }

    /// The first DNS name that it is for, leaving wildcards aside.
    var firstName: String? {
        let names = withLeaf { leaf in
            (0..<16).compactMap { (index: UInt32) -> String? in
                var name = [UInt8](repeating: 0, count: 256)
                var size = name.count
                let kind = gnutls_x509_crt_get_subject_alt_name(leaf, index, &name, &size, nil)
                return kind == GNUTLS_SAN_DNSNAME.rawValue ? String(decoding: name[..<size], as: UTF8.self) : nil
            }
        }
        return names?.first { !$0.hasPrefix("*") }?.lowercased()
    }

    /// Whether it is valid for a DNS name or an IP address.
    func covers(_ name: String) -> Bool { withLeaf { gnutls_x509_crt_check_hostname($0, name) != 0 } == true }

    private func withLeaf<Value>(_ read: (gnutls_x509_crt_t?) -> Value) -> Value? {
        var leaf: gnutls_x509_crt_t?
        gnutls_x509_crt_init(&leaf)
        defer { gnutls_x509_crt_deinit(leaf) }
        let status = Self.withDatum(chain) { gnutls_x509_crt_import(leaf, $0, GNUTLS_X509_FMT_PEM) }
        return status < 0 ? nil : read(leaf)
    }

    private static func withDatum(_ text: [CChar], _ use: (UnsafePointer<gnutls_datum_t>) -> Int32) -> Int32 {
        var bytes = text.dropLast().map { UInt8(truncatingIfNeeded: $0) }
        return bytes.withUnsafeMutableBufferPointer { buffer in
            withUnsafePointer(to: gnutls_datum_t(data: buffer.baseAddress, size: UInt32(buffer.count)), use)
        }
    }

    private static func read(_ path: String) throws -> [CChar] {
        do {
            let bytes = try OpenFile.reading(path).bytes(upTo: 1 << 20)
            return bytes.map { CChar(truncatingIfNeeded: $0) } + [0]
        } catch {
            throw ServeError("\(path) could not be read. Check that it is a file, and that you may read it.")
        }
    }
}
