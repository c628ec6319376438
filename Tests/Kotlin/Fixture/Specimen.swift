import TandemEssentials
import TandemScreens

/// One of each kind of type that can cross to Kotlin.
struct Specimen: Codable, Equatable, Sendable {
    typealias Name = String

    enum Size: String, Codable, Sendable {
        case small
        case extraLarge = "x-large"
    }

    /// Its cases have the names of Kotlin's own types and keywords.
    indirect enum Shape: Codable, Equatable, Sendable {
        case `default`
        case list([Shape])
        case string(_ text: String)
        case pair(Int, second: Shape?)
        case range(in: Double = 1, scale: Float)
    }

    struct Empty: Codable, Equatable, Sendable {}

    static let limit = 3

    var text: Name = ""
    var number = 0
    let small: Int32
    private(set) var ratio = 0.0
    var isOn = false {
        didSet { number += 1 }
    }
    var date: Date?
    var address: URL?
    var uuid: UUID?
    var gaps: [String?] = []
    var counts: [String: [Int]] = [:]
    var size = Size.small
    var shape = Shape.default
    var object = Empty()
    var picture: Picture?
    var isEmpty: Bool { text.isEmpty }
}
