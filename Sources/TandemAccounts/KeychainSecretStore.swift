#if canImport(Security)
    import Foundation
    import Security
    import TandemHTTP

    /// Keeps secrets in the Keychain, on this device only. Background work can read them after the first unlock.
    public struct KeychainSecretStore: SecretStore {
        private let service: String

        /// A store whose items belong to `service`, usually the app's bundle ID.
        public init(service: String) { self.service = service }

        /// The secret saved under `name`.
        public func secret(named name: String) throws -> Secret? {
            var query = item(name)
            query[kSecReturnData as String] = true
            query[kSecMatchLimit as String] = kSecMatchLimitOne
            var found: CFTypeRef?
            let status = SecItemCopyMatching(query as CFDictionary, &found)
            if status == errSecItemNotFound { return nil }
            try check(status)
            return (found as? Data).map { Secret(String(decoding: $0, as: UTF8.self)) }
        }

        /// Saves or removes a secret.
        public func setSecret(_ secret: Secret?, named name: String) throws {
            guard let secret else {
                let status = SecItemDelete(item(name) as CFDictionary)
                return try check(status == errSecItemNotFound ? errSecSuccess : status)
            }
            let values: [String: Any] = [
                kSecValueData as String: Data(secret.reveal().utf8),
                kSecAttrAccessible as String: kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly,
            ]
            let status = SecItemUpdate(item(name) as CFDictionary, values as CFDictionary)
            guard status == errSecItemNotFound else { return try check(status) }
            try check(SecItemAdd(item(name).merging(values) { $1 } as CFDictionary, nil))
        }

        private func item(_ name: String) -> [String: Any] {
            [
                kSecClass as String: kSecClassGenericPassword,
                kSecAttrService as String: service,
                kSecAttrAccount as String: name,
            ]
        }

        private func check(_ status: OSStatus) throws {
            guard status != errSecSuccess else { return }
            throw SecretStoreError("The Keychain refused access (\(status)). Unlock the device and try again.")
        }
    }
#endif
