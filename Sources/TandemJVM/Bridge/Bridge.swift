import TandemEssentials
import TandemScreens

/// Performs Kotlin's commands, and owns all that Kotlin holds a handle to. It needs no JVM.
@MainActor
package final class Bridge {
    /// The largest command accepted, in bytes. An Intent that carries an imported file is the largest kind.
    static let commandLimit = 32 << 20

    private let channel: HostChannel
    private let makeEngine: @MainActor (JVMHost) throws -> any AppEngine
    private let fingerprint: String?
    private var engines: [Handle: any AppEngine] = [:]
    private var navigations: [Handle: NavigationMirror] = [:]
    private var tasks: [Handle: Task<Void, Never>] = [:]
    /// The engine of each navigation and task.
    private var owners: [Handle: Handle] = [:]
    private var taskResults: [TaskResult] = []
    private var lastMeteredChange: Task<Void, Never>?

    package init(
        channel: HostChannel = HostChannel(), fingerprint: String? = nil,
        makeEngine: @escaping @MainActor (JVMHost) throws -> any AppEngine
    ) {
        self.channel = channel
        self.fingerprint = fingerprint
        self.makeEngine = makeEngine
    }

    /// Takes a ``Command`` and returns a ``Reply``, both as JSON. Whatever is wrong with it is an error in the reply.
    package func handle(_ message: Data) -> Data {
        var reply = Reply(tasks: taskResults)
        taskResults = []
        do {
            guard message.count <= Self.commandLimit else {
                throw BridgeError("The message is larger than the limit of \(Self.commandLimit >> 20) MB.")
            }
            reply.result = try perform(Wire.decode(Command.self, from: message))
        } catch {
            reply.error = Self.describe(error)
        }
        for (handle, mirror) in navigations {
            do {
                if let update = try mirror.takeUpdate(handle: handle) { reply.navigations.append(update) }
            } catch {
                reply.error = Self.describe(error)
            }
        }
        return (try? Wire.encode(reply)) ?? Data()
    }

    private func perform(_ command: Command) throws -> String? {
        switch command {
        case .openEngine(let handle, let directory, let settings, let fingerprint, let zone):
            try checkUnused(handle)
            try checkBindings(fingerprint)
            let directory = URL(filePath: directory, directoryHint: .isDirectory)
            engines[handle] = try makeEngine(
                JVMHost(
                    directory: directory, settings: settings, timeZoneName: zone ?? "UTC", channel: channel,
                    engine: handle))
        case .openNavigation(let handle, let owner, let saved):
            let engine = try adopt(handle, by: owner)
            navigations[handle] = NavigationMirror(Navigation(engine, restoring: saved.map { Data($0.utf8) }))
        case .fetchPicture(let handle, let owner, let picture):
            try startTask(handle, of: owner) { try await $0.file(for: picture).path(percentEncoded: false) }
        case .workInBackground(let handle, let owner, let milliseconds, let isMetered):
            try startTask(handle, of: owner) {
                await $0.workInBackground(within: .milliseconds(milliseconds), isMetered: isMetered).rawValue
            }
        case .finishWork(let handle, let owner, let milliseconds):
            try startTask(handle, of: owner) { await $0.finishWork(within: .milliseconds(milliseconds)).rawValue }
        case .stop(let handle):
            tasks[handle]?.cancel()
        case .setMetered(let owner, let isMetered):
            lastMeteredChange = Task { [engine = engines[owner], earlier = lastMeteredChange] in
                await earlier?.value
                await engine?.setMetered(isMetered)
            }
        case .setZone(let zone):
            Zone.ofHost.withLock { $0 = zone.zone }
        case .navigation(let handle, let command):
            guard let mirror = navigations[handle] else { throw BridgeError("The navigation is closed.") }
            return try mirror.perform(command)
        case .close(let handle):
            close(handle)
        case .countHandles:
            return String(engines.count + owners.count + navigations.values.map(\.screenCount).reduce(0, +))
        case .poll:
            break
        }
        return nil
    }

    /// A library or bindings that were made without a fingerprint are taken on trust.
    private func checkBindings(_ theirs: String?) throws {
        guard let fingerprint, let theirs, fingerprint != theirs else { return }
        throw BridgeError("The library does not match the Kotlin bindings. Generate them again, and rebuild both.")
    }

    private func checkUnused(_ handle: Handle) throws {
        guard engines[handle] == nil, owners[handle] == nil else { throw BridgeError("Handle \(handle) is in use.") }
    }

    private func adopt(_ handle: Handle, by owner: Handle) throws -> any AppEngine {
        try checkUnused(handle)
        guard let engine = engines[owner] else { throw BridgeError("The engine is closed.") }
        owners[handle] = owner
        return engine
    }

    private func close(_ handle: Handle) {
        if engines.removeValue(forKey: handle) != nil {
            for (child, owner) in owners where owner == handle { close(child) }
        }
        owners[handle] = nil
        navigations.removeValue(forKey: handle)?.close()
        tasks.removeValue(forKey: handle)?.cancel()
    }

    private func startTask(
        _ handle: Handle, of owner: Handle, _ work: @escaping @Sendable (any AppEngine) async throws -> String
    ) throws {
        let engine = try adopt(handle, by: owner)
        tasks[handle] = Task {
            var result = TaskResult(handle: handle)
            do {
                result.value = try await work(engine)
            } catch {
                result.error = "\(error)"
            }
            let isClosed = tasks[handle] == nil
            guard !isClosed else { return }
            taskResults.append(result)
            close(handle)
        }
    }

    /// A decoder's own account of an error can quote the message, which may hold a password.
    private static func describe(_ error: any Error) -> String {
        let path: [any CodingKey]
        switch error {
        case DecodingError.keyNotFound(let key, let context): path = context.codingPath + [key]
        case DecodingError.typeMismatch(_, let context), DecodingError.valueNotFound(_, let context),
            DecodingError.dataCorrupted(let context):
            path = context.codingPath
        default: return "\(error)"
        }
        return "The message is malformed\(path.isEmpty ? "" : " at ")\(path.map(\.stringValue).joined(separator: "."))."
    }
}
