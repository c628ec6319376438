import TandemEssentials
import TandemTerminal

extension Command {
    /// The command `devices`, which lists the paired browsers; `devices pair`; and `devices remove ID`.
    ///
    /// `dataFolder` must give the same folder as it does for ``serve(dataFolder:_:)``, which may be running meanwhile.
    public static func devices(dataFolder: @escaping @MainActor (Arguments) throws -> URL) -> Command {
        Command("devices [pair|remove] [ID]", "List the paired browsers, show a link that pairs one, or remove one") {
            arguments in
            let devices = Devices(dataFolder: try dataFolder(arguments))
            let wantsJSON = arguments.has("--json")
            switch (arguments.operands.first, arguments.operands.count) {
            case (nil, _) where wantsJSON: try Terminal.output.write(json: devices.all())
            case (nil, _): list(devices.all())
            case ("pair", 1) where wantsJSON: try Terminal.output.write(json: ["link": devices.makeLink()])
            case ("pair", 1): try showLink(of: devices)
            case ("remove", 2):
                let id = arguments.operands[1].lowercased()
                guard try devices.remove(id) else { throw ServeError("No device has the ID \(id). Run “devices”.") }
                (wantsJSON ? Terminal.error : .output).write(wrapping: "Removed \(id).")
            default: throw UsageError("The forms are “devices”, “devices pair” and “devices remove ID”.")
            }
        }
    }

    static func showLink(of devices: Devices) throws {
        let link = try devices.makeLink()
        for line in try QRCode(link).lines { Terminal.output.write(whiteOnBlack: line) }
        Terminal.output.write(
            wrapping:
                "To pair a phone, scan this code or open its link. It works once, for \(Limits.linkMinutes) minutes.")
        Terminal.output.write(Styled(link))
    }

    private static func list(_ devices: [Devices.Device]) {
        guard !devices.isEmpty else {
            return Terminal.error.write(
                wrapping: "No browser is paired. “serve --listen 0.0.0.0” shows how to pair one.")
        }
        let width = devices.map(\.name.count).max() ?? 0
        let day = Zone.current.isoDay
        for device in devices {
            let times = "paired \(day(device.pairedAt)), last seen \(day(device.lastSeen))"
            Terminal.output.write(
                Styled("\(device.id)  ") + Styled(device.name.padded(to: width), .bold) + Styled("  \(times)", .dim))
        }
    }
}
