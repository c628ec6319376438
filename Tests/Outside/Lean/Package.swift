// swift-tools-version: 6.0

import PackageDescription

/// Every product that needs no libxml2, libmicrohttpd or JDK.
let products = [
    "TandemAccounts", "TandemDatabase", "TandemHTTP", "TandemLists", "TandemScreens", "TandemSwiftUI", "TandemSync",
    "TandemTerminal", "TandemTesting", "TandemURLSession",
]

let package = Package(
    name: "Lean",
    platforms: [.macOS(.v14)],
    dependencies: [.package(name: "Tandem", path: "../../..")],
    targets: [.executableTarget(name: "lean", dependencies: products.map { .product(name: $0, package: "Tandem") })]
)
