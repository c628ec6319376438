// swift-tools-version: 6.0

import PackageDescription

let toolkit: [Target] = [
    .systemLibrary(name: "CTandemSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .systemLibrary(name: "CTandemCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
    .systemLibrary(
        name: "CTandemMicroHTTPD", pkgConfig: "libmicrohttpd",
        providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
    .target(name: "CTandemJNI"),
    .target(name: "TandemHTTP"),
    .target(
        name: "TandemURLSession",
        dependencies: ["TandemHTTP", .target(name: "CTandemCurl", condition: .when(platforms: [.linux]))]),
    .target(name: "TandemDatabase", dependencies: ["CTandemSQLite"]),
    .target(name: "TandemSync", dependencies: ["TandemDatabase", "TandemHTTP"]),
    .target(name: "TandemAccounts", dependencies: ["TandemHTTP"]),
    .target(name: "TandemScreens"),
    .target(name: "TandemLists", dependencies: ["TandemScreens", "TandemSync"]),
    .target(name: "TandemTerminal"),
    .target(
        name: "TandemWeb", dependencies: ["CTandemMicroHTTPD", "TandemScreens", "TandemTerminal"],
        resources: [
            "connection.js", "controls.js", "files.js", "history.js", "keys.js", "lists.js", "main.js", "patch.js",
            "times.js", "controls.css", "layout.css", "lists.css",
        ].map { .embedInCode("Browser/\($0)") }),
    .target(name: "TandemSwiftUI", dependencies: ["TandemScreens"]),
    .target(name: "TandemJVM", dependencies: ["CTandemJNI", "TandemAccounts", "TandemScreens"]),
    .target(name: "TandemTesting", dependencies: ["TandemScreens", "TandemSync"]),
    .executableTarget(name: "KotlinGenerator", path: "Plugins/KotlinGenerator"),
    .plugin(
        name: "GenerateKotlin",
        capability: .command(
            intent: .custom(verb: "generate-kotlin", description: "Write Kotlin bindings for Tandem screens"),
            permissions: [.writeToPackageDirectory(reason: "The bindings are written into the package")]),
        dependencies: ["KotlinGenerator"]),
]

/// Apple's SDKs have a libxml2 module of their own.
let libxml2 = Target.Dependency.target(name: "CHeadlinesXML", condition: .when(platforms: [.linux, .android]))

let headlines: [Target] = [
    .systemLibrary(
        name: "CHeadlinesXML", path: "Apps/Headlines/CHeadlinesXML", pkgConfig: "libxml-2.0",
        providers: [.apt(["libxml2-dev"])]),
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
    .target(
        name: "HeadlinesScreens", dependencies: ["HeadlinesSample", "TandemLists"], path: "Apps/Headlines/Screens"),
    .target(
        name: "HeadlinesWeb", dependencies: ["HeadlinesScreens", "TandemWeb"], path: "Apps/Headlines/Web",
        resources: ["article.css", "forms.css", "headlines.css"].map { .embedInCode($0) }),
    .executableTarget(
        name: "headlines", dependencies: ["HeadlinesWeb", "TandemURLSession"], path: "Apps/Headlines/Terminal"),
    .target(name: "HeadlinesJNI", dependencies: ["HeadlinesScreens", "TandemJVM"], path: "Apps/Headlines/Android/JNI"),
]

/// Contacts and Kittens have the same shape.
func example(_ name: String) -> [Target] {
    [
        .target(
            name: "\(name)Engine", dependencies: ["SampleArt", "TandemLists"], path: "Apps/\(name)/Engine",
            exclude: ["openapi.yaml"]),
        .target(
            name: "\(name)Web", dependencies: [.target(name: "\(name)Engine"), "TandemWeb"], path: "Apps/\(name)/Web",
            resources: [.embedInCode("\(name.lowercased()).css")]),
        .executableTarget(
            name: name.lowercased(), dependencies: [.target(name: "\(name)Web"), "TandemURLSession"],
            path: "Apps/\(name)/Terminal"),
        .target(
            name: "\(name)JNI", dependencies: [.target(name: "\(name)Engine"), "TandemJVM"],
            path: "Apps/\(name)/Android/JNI"),
    ]
}

let examples = [.target(name: "SampleArt", path: "Apps/SampleArt")] + example("Contacts") + example("Kittens")

func tests(_ name: String, of dependencies: Target.Dependency..., exclude: [String] = []) -> Target {
    .testTarget(name: "\(name)Tests", dependencies: dependencies + ["TandemTesting", "TestSupport"], exclude: exclude)
}

let checks: [Target] = [
    .target(name: "TestSupport", dependencies: ["TandemHTTP"], path: "Tests/Support"),
    .target(name: "BridgeFixture", dependencies: ["TandemJVM"], path: "Tests/Kotlin/Fixture"),
    .executableTarget(
        name: "probe", dependencies: ["HeadlinesScreens", "TandemTerminal", "TandemURLSession"],
        path: "Benchmarks/Probe"),
    tests("TandemHTTP", of: "TandemHTTP"),
    tests("TandemURLSession", of: "TandemURLSession"),
    tests("TandemDatabase", of: "TandemDatabase"),
    tests("TandemSync", of: "TandemSync"),
    tests("TandemOutbox", of: "TandemSync"),
    tests("TandemAccounts", of: "TandemAccounts"),
    tests("TandemScreens", of: "TandemScreens"),
    tests("TandemLists", of: "TandemLists"),
    tests("TandemStress", of: "TandemLists"),
    tests("TandemWeb", of: "TandemWeb"),
    tests("TandemSwiftUI", of: "TandemSwiftUI"),
    tests("TandemJVM", of: "BridgeFixture"),
    tests("KotlinGenerator", of: "KotlinGenerator"),
    tests("GeneratedClient", of: "TandemAccounts", "TandemSync", "TandemURLSession", exclude: ["openapi.yaml"]),
    tests("HeadlinesMarkup", of: "HeadlinesMarkup"),
    tests("HeadlinesFeeds", of: "HeadlinesFeeds"),
    tests("HeadlinesNewsAPI", of: "HeadlinesNewsAPI"),
    tests("HeadlinesFever", of: "HeadlinesFever"),
    tests("Headlines", of: "HeadlinesScreens"),
    tests("Contacts", of: "ContactsEngine"),
    tests("Kittens", of: "KittensEngine"),
    tests("ReleasedMigration", of: "HeadlinesLibrary", "ContactsEngine", "KittensEngine"),
    .testTarget(
        name: "ScenarioTests", dependencies: ["HeadlinesScreens", "TandemTesting"], path: "Tests/Scenarios",
        exclude: ["headlines.json", "headlines.states.jsonl"]),
]

/// The tutorial's app is a package of its own. Listing its targets here too lets `make test` compile and test it.
let tutorial: [Target] = [
    .target(name: "ReposEngine", dependencies: ["TandemLists"], path: "Tutorial/Sources/ReposEngine"),
    .executableTarget(
        name: "repos", dependencies: ["ReposEngine", "TandemURLSession", "TandemWeb"], path: "Tutorial/Sources/repos"),
    .target(name: "ReposJNI", dependencies: ["ReposEngine", "TandemJVM"], path: "Tutorial/Sources/ReposJNI"),
    .testTarget(name: "ReposTests", dependencies: ["ReposEngine", "TandemTesting"], path: "Tutorial/Tests/ReposTests"),
]

/// It links only with libFuzzer, so it is a target only when `Scripts/fuzz` asks for it.
let fuzzer = Target.executableTarget(
    name: "fuzz", dependencies: ["BridgeFixture", "HeadlinesFeeds", "TandemDatabase"], path: "Tests/Fuzz/Targets")

let libraries = [
    "TandemHTTP", "TandemURLSession", "TandemDatabase", "TandemSync", "TandemAccounts", "TandemScreens", "TandemLists",
    "TandemTerminal", "TandemWeb", "TandemSwiftUI", "TandemJVM", "TandemTesting",
    // What the iOS apps link.
    "HeadlinesScreens", "HeadlinesMarkup", "ContactsEngine", "KittensEngine",
]

/// What a JVM loads.
let jniLibraries = ["HeadlinesJNI", "ContactsJNI", "KittensJNI", "BridgeFixture"]

let package = Package(
    name: "Tandem",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: libraries.map { .library(name: $0, targets: [$0]) }
        + jniLibraries.map { .library(name: $0, type: .dynamic, targets: [$0]) }
        + [.plugin(name: "GenerateKotlin", targets: ["GenerateKotlin"])],
    targets: toolkit + headlines + examples + tutorial + checks
        + (Context.environment["TANDEM_FUZZ"] == nil ? [] : [fuzzer])
)
