import TandemEssentials

// This file starts other programs with the C call, hence its pointers. `Process` would take them out of the terminal's
// foreground, where a pager cannot read its keys.
extension Terminal {
    /// Sends what `write` writes to standard output through the user's pager, if a person is watching.
    ///
    /// That is `PAGER`, or else `less`, which ends by itself after a short text. An empty `PAGER` means none.
    public static func paged(_ write: () throws -> Void) rethrows {
        let usual = "if command -v less >/dev/null; then exec less; else exec cat; fi"
        let pager = ProcessInfo.processInfo.environment["PAGER"] ?? usual
        var ends: [Int32] = [0, 0]
        guard output.isInteractive, !pager.allSatisfy(\.isWhitespace), pipe(&ends) == 0 else { return try write() }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        // With 126 and 127 the shell says that it could not start the pager.
        let script = """
            export LESS="${LESS-FRX}"
            trap : INT
            (\(pager)
            )
            case $? in 126 | 127) exec cat ;; esac
            """
        let child = start(script: script, input: ends[0])
        close(ends[0])
        let screen = dup(STDOUT_FILENO)
        if child != nil { dup2(ends[1], STDOUT_FILENO) }
        close(ends[1])
        // Ctrl-C is the pager's meanwhile.
        let interruption = signal(SIGINT, SIG_IGN)
        defer {
            dup2(screen, STDOUT_FILENO)
            close(screen)
            _ = child.map(wait)
            signal(SIGINT, interruption)
        }
        try write()
    }

    /// Shows an http(s) address in the program that `BROWSER` names, or else in the system's browser.
    ///
    /// Returns whether that worked. As is usual, `BROWSER` may list several with colons, and mark the address with `%s`.
    public static func openInBrowser(_ address: String) -> Bool {
        guard ["http://", "https://"].contains(where: address.lowercased().hasPrefix) else { return false }
        #if os(macOS)
            let usual = "open"
        #else
            let usual = "xdg-open"
        #endif
        let chosen = (ProcessInfo.processInfo.environment["BROWSER"] ?? "").split(separator: ":").map(String.init)
        return (chosen.isEmpty ? [usual] : chosen).contains { command in
            // The address is an argument of the shell, and never a part of its script.
            let script =
                command.contains("%s") ? command.replacing(/["']?%s["']?/, with: #""$1""#) : command + #" "$1""#
            return start(script: script, argument: address).map(wait) == 0
        }
    }

    private static func start(script: String, argument: String = "", input: Int32? = nil) -> pid_t? {
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t?
            var attributes: posix_spawnattr_t?
        #else
            var actions = posix_spawn_file_actions_t()
            var attributes = posix_spawnattr_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        if let input { posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) }
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        // A task's thread blocks signals. A program that inherited that would not hear Ctrl-C or a resized window.
        var blockedSignals = sigset_t()
        sigemptyset(&blockedSignals)
        posix_spawnattr_setsigmask(&attributes, &blockedSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
        let words = ["sh", "-c", script, "sh", argument].map { (word: String) in strdup(word) }
        let variables = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") }
        defer { for text in words + variables { free(text) } }
        var child: pid_t = 0
        let error = posix_spawn(&child, "/bin/sh", &actions, &attributes, words + [nil], variables + [nil])
        return error == 0 ? child : nil
    }

    private static func wait(for child: pid_t) -> Int32 {
        var status: Int32 = 0
        while waitpid(child, &status, 0) < 0, errno == EINTR {}
        return status
    }
}
