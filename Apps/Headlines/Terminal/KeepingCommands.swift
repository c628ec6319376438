import HeadlinesLibrary
import TandemEssentials
import TandemTerminal

let keepingCommands: [Command] = [
    .library("backup FILE", "Copy the library to one file, also while it is in use; no pictures or passwords") {
        context in
        context.sayUnwrapped(try await context.library.keeping.backUp(to: context.fileOperand()))
    },
    .libraryFile("restore FILE", "Check a backup and put it in the library's place, which is kept") { context in
        context.sayUnwrapped(try await context.library.keeping.restore(from: context.fileOperand()))
    }.explained("Stop “headlines serve” first. Restoring the kept file undoes it."),
    .libraryFile("repair", "Rescue what a damaged library still holds, and keep the damaged file") { context in
        for line in try await context.library.keeping.repair() { context.sayUnwrapped(line) }
    },
]

extension Context {
    /// Wrapping could break a path, which the user may want to copy.
    fileprivate func sayUnwrapped(_ text: String) { (wantsJSON ? Terminal.error : .output).write(Styled(text)) }

    fileprivate func fileOperand() throws -> URL {
        guard !["", "-"].contains(operands[0]) else { throw UsageError("Give the name of a file.") }
        return URL(filePath: operands[0])
    }
}
