import HeadlinesLibrary
import TandemAccounts
import TandemEssentials
import TandemHTTP

/// What the deprecated initializer needs of HeadlinesSample, which this module does not import.
package protocol SampleSupplier {
    static func sample(of setup: Library.Setup) -> Library.Setup
}

extension HeadlinesEngine {
    /// Creates the engine of a phone app or, with `isSample`, one that shows the embedded sample newsroom.
    @available(*, deprecated, message: "Leave out isSample, or import HeadlinesSample and call HeadlinesEngine.sample.")
    @_disfavoredOverload
    public convenience init(
        folder: URL, transport: any HTTPTransport, secrets: any SecretStore, newsURL: URL? = nil,
        newsKey: Secret? = nil, isSample: Bool = false
    ) {
        let setup = Library.Setup.app(
            folder: folder, transport: transport, secrets: secrets, newsURL: newsURL, newsKey: newsKey)
        guard isSample else {
            self.init(setup)
            return
        }
        // The product HeadlinesScreens links both modules, so the class is there to be found by its mangled name.
        guard let supplier = _typeByName("15HeadlinesSample8SupplierC") as? any SampleSupplier.Type else {
            preconditionFailure("HeadlinesSample is not linked.")
        }
        self.init(supplier.sample(of: setup), isSample: true)
    }
}
