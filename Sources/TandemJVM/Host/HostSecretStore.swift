import TandemAccounts
import TandemHTTP

/// Keeps secrets in the Kotlin app's `SecretStore`.
struct HostSecretStore: SecretStore {
    let channel: HostChannel
    let engine: Handle

    func secret(named name: String) async throws -> Secret? {
        try await ask(.readSecret(name: name), toDo: "read").map { Secret($0) }
    }

    func setSecret(_ secret: Secret?, named name: String) async throws {
        _ = try await ask(.writeSecret(name: name, value: secret?.reveal()), toDo: "saved")
    }

    private func ask(_ question: Question, toDo verb: String) async throws -> String? {
        let answer = try await channel.ask(question, engine: engine).answer
        if let failure = answer.failure {
            throw SecretStoreError("A key or password could not be \(verb) on this device (\(failure)). Try again.")
        }
        return answer.secret
    }
}
