/// What a Store knows of its view and the device, and what of that its screen has yet to hear.
struct Presence {
    var isVisible = false
    var isOnline = true
    var isForeground = true {
        didSet { hasReturned = hasReturned || (isForeground && !oldValue) }
    }

    private var hasReturned = false
    private var isKnownOnline = true

    var isShown: Bool { isVisible && isForeground }

    mutating func takeSignals(isFirstStart: Bool) -> [Signal] {
        defer {
            isKnownOnline = isOnline
            hasReturned = false
        }
        var signals: [Signal] = []
        if isOnline != isKnownOnline { signals.append(isOnline ? .cameOnline : .wentOffline) }
        if hasReturned, !isFirstStart { signals.append(.enteredForeground) }
        return signals
    }
}
