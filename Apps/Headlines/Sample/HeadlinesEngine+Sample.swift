import HeadlinesLibrary
import HeadlinesScreens
import TandemAccounts
import TandemEssentials
import TandemHTTP

extension HeadlinesEngine {
    /// An engine that shows the embedded sample newsroom, from a library of its own inside `folder`.
    public static func sample(folder: URL, transport: any HTTPTransport) -> HeadlinesEngine {
        let setup = Library.Setup.app(folder: folder, transport: transport, secrets: InMemorySecretStore())
        return HeadlinesEngine(setup.sample, isSample: true)
    }
}

/// The deprecated initializer that takes `isSample` finds this by its name.
final class Supplier: SampleSupplier {
    static func sample(of setup: Library.Setup) -> Library.Setup { setup.sample }
}
