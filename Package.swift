// swift-tools-version: 6.0

import PackageDescription

let package = Package(
    name: "Tandem",
    platforms: [.iOS(.v17), .macOS(.v14)],
    targets: [
        .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
        .target(name: "TandemHTTP"),
        .target(name: "TandemURLSession", dependencies: ["TandemHTTP"]),
        .target(name: "TandemDatabase", dependencies: ["CSQLite"]),
        .target(name: "TandemScreens"),
        .target(name: "TandemTerminal"),
        .target(name: "TandemTesting", dependencies: ["TandemHTTP", "TandemScreens"]),
    ]
)
