import TandemScreens

/// A flow of one screen, which closes with a result.
@MainActor
final class FormFlow: Coordinator {
    enum Route: Codable, Hashable, Sendable {
        case form
    }

    private let form: () -> Destination

    init(_ form: @escaping () -> Destination) { self.form = form }

    func destination(for route: Route) -> Destination { form() }
}
