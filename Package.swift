// swift-tools-version: 6.0

import PackageDescription

let libraries = [
    "TandemHTTP", "TandemURLSession", "TandemDatabase", "TandemSync", "TandemAccounts", "TandemScreens", "TandemLists",
    "TandemTerminal", "TandemTesting",
]

let toolkit: [Target] = [
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .target(name: "TandemHTTP"),
    .target(name: "TandemURLSession", dependencies: ["TandemHTTP"]),
    .target(name: "TandemDatabase", dependencies: ["CSQLite"]),
    .target(name: "TandemSync", dependencies: ["TandemDatabase", "TandemHTTP"]),
    .target(name: "TandemAccounts", dependencies: ["TandemHTTP"]),
    .target(name: "TandemScreens"),
    .target(name: "TandemLists", dependencies: ["TandemScreens", "TandemSync"]),
    .target(name: "TandemTerminal"),
    .target(name: "TandemTesting", dependencies: ["TandemScreens", "TandemSync"]),
]

/// Apple's SDKs have a libxml2 module of their own.
let libxml2 = Target.Dependency.target(name: "CLibXML2", condition: .when(platforms: [.linux, .android]))

let headlines: [Target] = [
    .systemLibrary(
        name: "CLibXML2", path: "Apps/Headlines/CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
    .target(name: "HeadlinesMarkup", dependencies: [libxml2], path: "Apps/Headlines/Markup"),
    .target(name: "HeadlinesFeeds", dependencies: ["HeadlinesMarkup", libxml2], path: "Apps/Headlines/Feeds"),
    .target(
        name: "HeadlinesNewsAPI", dependencies: ["TandemHTTP"], path: "Apps/Headlines/NewsAPI",
        exclude: ["openapi.yaml"]),
    .target(name: "HeadlinesFever", dependencies: ["TandemHTTP"], path: "Apps/Headlines/Fever"),
    .target(
        name: "HeadlinesLibrary",
        dependencies: ["HeadlinesFeeds", "HeadlinesFever", "HeadlinesNewsAPI", "TandemAccounts", "TandemSync"],
        path: "Apps/Headlines/Library"),
    .target(name: "HeadlinesSample", dependencies: ["HeadlinesLibrary", "SampleArt"], path: "Apps/Headlines/Sample"),
    .target(name: "HeadlinesScreens", dependencies: ["HeadlinesSample", "TandemLists"], path: "Apps/Headlines/Screens"),
    .executableTarget(
        name: "headlines", dependencies: ["HeadlinesScreens", "TandemTerminal", "TandemURLSession"],
        path: "Apps/Headlines/Terminal"),
]

let examples: [Target] = [
    .target(name: "SampleArt", path: "Apps/SampleArt")
]

let package = Package(
    name: "Tandem",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: libraries.map { .library(name: $0, targets: [$0]) },
    targets: toolkit + headlines + examples
)
