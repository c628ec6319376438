/// Names a browser for the list of devices. None of the header's own text is kept.
enum BrowserName {
    /// Each claims to be those after it too.
    private static let browsers: KeyValuePairs = [
        "Edg": "Edge", "SamsungBrowser": "Samsung Internet", "Firefox": "Firefox", "FxiOS": "Firefox",
        "Chrome": "Chrome", "CriOS": "Chrome", "Safari": "Safari",
    ]
    private static let systems: KeyValuePairs = [
        "iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "ChromeOS", "Windows": "Windows",
        "Macintosh": "Mac", "Linux": "Linux",
    ]

    /// Such as "Safari on iPhone".
    static func of(userAgent: String) -> String {
        let browser = browsers.first { userAgent.contains($0.key) }?.value ?? "A browser"
        let system = systems.first { userAgent.contains($0.key) }?.value
        return system.map { "\(browser) on \($0)" } ?? browser
    }
}
