// swift-tools-version: 6.0

import PackageDescription

func tandem(_ name: String) -> Target.Dependency { .product(name: name, package: "Tandem") }

let package = Package(
    name: "Repos",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [
        .library(name: "ReposEngine", targets: ["ReposEngine"]),
        .library(name: "ReposJNI", type: .dynamic, targets: ["ReposJNI"]),
    ],
    dependencies: [.package(name: "Tandem", path: "..")],
    targets: [
        .target(name: "ReposEngine", dependencies: [tandem("TandemLists")]),
        .testTarget(name: "ReposTests", dependencies: ["ReposEngine", tandem("TandemTesting")]),
        .executableTarget(
            name: "repos", dependencies: ["ReposEngine", tandem("TandemURLSession"), tandem("TandemWeb")]),
        .target(name: "ReposJNI", dependencies: ["ReposEngine", tandem("TandemJVM")]),
    ]
)
