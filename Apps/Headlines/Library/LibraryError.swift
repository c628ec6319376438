/// Something that the user asked of the library cannot be done. The description says why, and what to do.
package struct LibraryError: Error, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
}
