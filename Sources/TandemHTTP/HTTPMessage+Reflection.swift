// `dump` and test failures print what a mirror shows. Queries, header values and bodies can all hold secrets.

extension HTTPHeaders: CustomReflectable {
    /// A mirror with no children.
    public var customMirror: Mirror { Mirror(self, children: []) }
}

extension HTTPRequest: CustomReflectable {
    /// A mirror with no children.
    public var customMirror: Mirror { Mirror(self, children: []) }
}

extension HTTPResponse: CustomReflectable {
    /// A mirror of the status, the names of the headers and the size of the body.
    public var customMirror: Mirror {
        Mirror(self, children: ["status": status, "headers": headers, "bytes": body.count], displayStyle: .struct)
    }
}
