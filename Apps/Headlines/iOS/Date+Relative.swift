import Foundation

extension Date {
    /// Such as "2 hours ago" or "tomorrow".
    var relative: String { formatted(.relative(presentation: .named)) }
}
