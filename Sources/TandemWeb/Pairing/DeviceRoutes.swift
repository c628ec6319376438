import TandemEssentials
import TandemScreens

/// Lets a paired page list the devices, pair another and remove one. Browser/pairing.js is the other half.
struct DeviceRoutes {
    static let prefix = "/_/devices"

    private struct List: Encodable {
        let devices: [Devices.Device]
        let own: String?
    }

    private struct Invitation: Encodable {
        let link: String
        let minutes = Limits.linkMinutes
        let path: String
        let size: Int
    }

    /// Nil if the server is only for this machine.
    let pairing: Pairing?

    func respond(to request: Request) throws -> Response {
        guard let devices = pairing?.devices else { return try Response(json: List(devices: [], own: nil)) }
        switch (request.method, request.path.dropFirst(Self.prefix.count)) {
        case ("POST", "/link"):
            let link = try devices.makeLink()
            let code = try QRCode(link)
            return try Response(json: Invitation(link: link, path: code.path, size: code.squares.count))
        case ("POST", "/remove"):
            _ = try devices.remove(Wire.decode(String.self, from: request.body))
            return .empty
        default:
            return try Response(json: List(devices: devices.all(), own: request.device))
        }
    }
}
