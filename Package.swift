// swift-tools-version: 6.0

import PackageDescription

// Each target declares every module that it imports, or SwiftPM may not rebuild it when that module changes.
let http: [Target.Dependency] = ["TandemEssentials", "TandemHTTP"]
let storage: [Target.Dependency] = http + ["TandemDatabase", "TandemSync"]
let engine: [Target.Dependency] = storage + ["TandemLists", "TandemScreens"]
let program: [Target.Dependency] = http + ["TandemTerminal", "TandemURLSession", "TandemWeb"]

let toolkit: [Target] = [
    .systemLibrary(name: "CTandemSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .systemLibrary(name: "CTandemCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
    .systemLibrary(
        name: "CTandemMicroHTTPD", pkgConfig: "libmicrohttpd",
        providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
    .systemLibrary(
        name: "CTandemGnuTLS", pkgConfig: "gnutls", providers: [.apt(["libgnutls28-dev"]), .brew(["gnutls"])]),
    .systemLibrary(
        name: "CTandemQREncode", pkgConfig: "libqrencode", providers: [.apt(["libqrencode-dev"]), .brew(["qrencode"])]),
    .target(name: "CTandemJNI"),
    .target(name: "TandemEssentials"),
    .target(name: "TandemHTTP", dependencies: ["TandemEssentials"]),
    .target(
        name: "TandemURLSession",
        dependencies: http + [.target(name: "CTandemCurl", condition: .when(platforms: [.linux]))]),
    .target(name: "TandemDatabase", dependencies: ["CTandemSQLite", "TandemEssentials"]),
    .target(name: "TandemSync", dependencies: http + ["TandemDatabase"]),
    .target(name: "TandemAccounts", dependencies: http),
    .target(name: "TandemScreens", dependencies: ["TandemEssentials"]),
    .target(name: "TandemLists", dependencies: ["TandemDatabase", "TandemEssentials", "TandemScreens", "TandemSync"]),
    .target(name: "TandemTerminal", dependencies: ["TandemEssentials"]),
    .target(
        name: "TandemWeb",
        dependencies: [
            "CTandemGnuTLS", "CTandemMicroHTTPD", "CTandemQREncode", "TandemEssentials", "TandemScreens",
            "TandemTerminal",
        ],
        exclude: ["Worker/tsconfig.json"],
        resources: [
            "connection.js", "controls.js", "device.js", "dialogs.js", "edition.js", "elements.js", "files.js",
            "focus.js", "help.js", "history.js", "install.js", "keeping.js", "kept.js", "keys.js", "lists.js",
            "looks.js", "main.js", "marks.js", "media.js", "menus.js", "notices.js", "offline.js", "pairing.js",
            "parts.js", "patch.js", "pictures.js", "pieces.js", "place.js", "requests.js", "storage.js", "strip.js",
            "times.js", "touch.js",
            "controls.css", "device.css", "layout.css", "lists.css",
        ].map { .embedInCode("Browser/\($0)") } + [.embedInCode("Worker/worker.js")]),
    .target(name: "TandemSwiftUI", dependencies: ["TandemScreens"]),
    .target(name: "TandemJVM", dependencies: http + ["CTandemJNI", "TandemAccounts", "TandemScreens"]),
    .target(name: "TandemTesting", dependencies: engine),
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

let formats: [Target.Dependency] = ["HeadlinesFeeds", "HeadlinesMarkup"]

let headlines: [Target] = [
    .systemLibrary(
        name: "CHeadlinesXML", path: "Apps/Headlines/CHeadlinesXML", pkgConfig: "libxml-2.0",
        providers: [.apt(["libxml2-dev"])]),
    .systemLibrary(name: "CHeadlinesMalloc", path: "Apps/Headlines/CHeadlinesMalloc"),
    .target(
        name: "HeadlinesMarkup", dependencies: ["TandemEssentials", libxml2], path: "Apps/Headlines/Markup",
        linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.iOS, .macOS]))]),
    .target(
        name: "HeadlinesFeeds", dependencies: ["HeadlinesMarkup", "TandemEssentials", libxml2],
        path: "Apps/Headlines/Feeds"),
    .target(
        name: "HeadlinesNewsAPI", dependencies: http, path: "Apps/Headlines/NewsAPI",
        exclude: ["openapi.yaml"]),
    .target(
        name: "HeadlinesSyncService", dependencies: formats + http, path: "Apps/Headlines/SyncService"),
    .target(
        name: "HeadlinesFever", dependencies: http + ["HeadlinesSyncService"], path: "Apps/Headlines/Fever"),
    .target(
        name: "HeadlinesReader", dependencies: formats + http + ["HeadlinesSyncService"],
        path: "Apps/Headlines/Reader"),
    .target(
        name: "HeadlinesLibrary",
        dependencies: formats + storage + [
            "HeadlinesFever", "HeadlinesNewsAPI", "HeadlinesReader", "HeadlinesSyncService", "TandemAccounts",
        ], path: "Apps/Headlines/Library"),
    .target(
        name: "HeadlinesScreens", dependencies: engine + ["HeadlinesLibrary", "HeadlinesMarkup", "TandemAccounts"],
        path: "Apps/Headlines/Screens",
        resources: ["apache.txt", "mit.txt", "unicode.txt"].map { .embedInCode("About/\($0)") }),
    .target(
        name: "HeadlinesSample",
        dependencies: formats + http + ["HeadlinesLibrary", "HeadlinesScreens", "SampleArt", "TandemAccounts"],
        path: "Apps/Headlines/Sample"),
    .target(
        name: "HeadlinesWeb",
        dependencies: http + ["HeadlinesMarkup", "HeadlinesScreens", "TandemScreens", "TandemWeb"],
        path: "Apps/Headlines/Web", resources: ["article.css", "forms.css", "headlines.css"].map { .embedInCode($0) }),
    .executableTarget(
        name: "headlines",
        dependencies: formats + program + [
            "HeadlinesLibrary", "HeadlinesSample", "HeadlinesScreens", "HeadlinesWeb", "TandemAccounts",
            "TandemDatabase", "TandemSync", .target(name: "CHeadlinesMalloc", condition: .when(platforms: [.linux])),
        ], path: "Apps/Headlines/Terminal"),
    .target(
        name: "HeadlinesJNI",
        dependencies: ["HeadlinesMarkup", "HeadlinesSample", "HeadlinesScreens", "TandemEssentials", "TandemJVM"],
        path: "Apps/Headlines/Android/JNI"),
]

/// The examples have the same shape.
func example(_ name: String, using other: Target.Dependency, exclude: [String] = ["openapi.yaml"]) -> [Target] {
    [
        .target(
            name: "\(name)Engine", dependencies: engine + [other], path: "Apps/\(name)/Engine", exclude: exclude),
        .target(
            name: "\(name)Web",
            dependencies: http + [.target(name: "\(name)Engine"), "TandemScreens", "TandemWeb"],
            path: "Apps/\(name)/Web",
            resources: [.embedInCode("\(name.lowercased()).css")]),
        .executableTarget(
            name: name.lowercased(),
            dependencies: program + [.target(name: "\(name)Engine"), .target(name: "\(name)Web"), "TandemSync", other],
            path: "Apps/\(name)/Terminal"),
        .target(
            name: "\(name)JNI", dependencies: http + [.target(name: "\(name)Engine"), "TandemJVM"],
            path: "Apps/\(name)/Android/JNI"),
    ]
}

let examples =
    [.target(name: "SampleArt", dependencies: ["TandemEssentials"], path: "Apps/SampleArt")]
    + example("Contacts", using: "SampleArt")
    + example("Kittens", using: "SampleArt") + example("Tickets", using: "TandemAccounts", exclude: [])

func tests(_ name: String, of dependencies: [Target.Dependency], exclude: [String] = []) -> Target {
    .testTarget(name: "\(name)Tests", dependencies: dependencies + ["TandemTesting", "TestSupport"], exclude: exclude)
}

let checks: [Target] = [
    .target(name: "TestSupport", dependencies: ["TandemHTTP"], path: "Tests/Support"),
    .target(
        name: "BridgeFixture", dependencies: http + ["TandemJVM", "TandemScreens"], path: "Tests/Kotlin/Fixture"),
    .executableTarget(
        name: "probe",
        dependencies: [
            "CTandemSQLite", "HeadlinesFeeds", "HeadlinesLibrary", "HeadlinesScreens", "TandemAccounts",
            "TandemDatabase", "TandemEssentials", "TandemScreens", "TandemSync", "TandemTerminal", "TandemURLSession",
        ], path: "Benchmarks/Probe"),
    tests("TandemEssentials", of: ["TandemEssentials"]),
    tests("TandemHTTP", of: ["TandemHTTP"]),
    tests("TandemURLSession", of: ["TandemHTTP", "TandemURLSession"]),
    tests("TandemDatabase", of: ["TandemDatabase", "TandemEssentials"]),
    tests("TandemSync", of: storage),
    tests("TandemOutbox", of: storage),
    tests("TandemTables", of: engine),
    tests("TandemAccounts", of: storage + ["TandemAccounts"]),
    tests("TandemScreens", of: ["TandemHTTP", "TandemScreens"]),
    tests("TandemLists", of: engine),
    tests("TandemStress", of: engine),
    tests("TandemWeb", of: ["TandemHTTP", "TandemScreens", "TandemWeb"]),
    tests("TandemSwiftUI", of: ["TandemScreens", "TandemSwiftUI"]),
    tests("TandemJVM", of: ["BridgeFixture", "TandemHTTP", "TandemJVM", "TandemScreens"]),
    tests("KotlinGenerator", of: ["KotlinGenerator"]),
    tests(
        "GeneratedClient", of: storage + ["TandemAccounts", "TandemURLSession"],
        exclude: ["openapi.yaml", "constructs.yaml"]),
    tests("HeadlinesMarkup", of: ["HeadlinesMarkup"]),
    tests("HeadlinesFeeds", of: formats),
    tests("HeadlinesNewsAPI", of: ["HeadlinesNewsAPI", "TandemHTTP"]),
    tests("HeadlinesFever", of: ["HeadlinesFever", "HeadlinesSyncService", "TandemHTTP"]),
    tests("HeadlinesReader", of: formats + ["HeadlinesReader", "HeadlinesSyncService", "TandemHTTP"]),
    tests(
        "Headlines",
        of: engine + formats + [
            "HeadlinesFever", "HeadlinesLibrary", "HeadlinesSample", "HeadlinesScreens", "TandemAccounts",
        ]),
    tests("Contacts", of: engine + ["ContactsEngine"]),
    tests("Kittens", of: engine + ["KittensEngine"]),
    tests("Tickets", of: engine + ["TandemAccounts", "TicketsEngine"]),
    tests("Documentation", of: engine + ["TandemAccounts", "TandemWeb"]),
    tests("ReleasedMigration", of: storage + ["ContactsEngine", "HeadlinesLibrary", "KittensEngine"]),
    .testTarget(
        name: "ScenarioTests", dependencies: engine + ["HeadlinesScreens", "TandemAccounts", "TandemTesting"],
        path: "Tests/Scenarios", exclude: ["headlines.json", "headlines.states.jsonl"]),
]

/// The tutorial's app is a package of its own. Listing its targets here too lets `make test` compile and test it.
let tutorial: [Target] = [
    .target(name: "ReposEngine", dependencies: engine, path: "Tutorial/Sources/ReposEngine"),
    .executableTarget(
        name: "repos", dependencies: program + ["ReposEngine", "TandemScreens"], path: "Tutorial/Sources/repos"),
    .target(name: "ReposJNI", dependencies: ["ReposEngine", "TandemJVM"], path: "Tutorial/Sources/ReposJNI"),
    .testTarget(
        name: "ReposTests", dependencies: engine + ["ReposEngine", "TandemTesting"], path: "Tutorial/Tests/ReposTests"),
]

/// It links only with libFuzzer, so it is a target only when `Scripts/fuzz` asks for it.
let fuzzer = Target.executableTarget(
    name: "fuzz", dependencies: formats + ["BridgeFixture", "TandemDatabase", "TandemJVM", "TandemScreens"],
    path: "Tests/Fuzz/Targets")

let libraries = [
    "TandemHTTP", "TandemURLSession", "TandemDatabase", "TandemSync", "TandemAccounts", "TandemScreens", "TandemLists",
    "TandemTerminal", "TandemWeb", "TandemSwiftUI", "TandemJVM", "TandemTesting", "TandemEssentials",
    // What the iOS apps link.
    "HeadlinesMarkup", "ContactsEngine", "KittensEngine", "TicketsEngine",
]

/// What a JVM loads.
let jniLibraries = ["HeadlinesJNI", "ContactsJNI", "KittensJNI", "TicketsJNI", "BridgeFixture"]

let package = Package(
    name: "Tandem",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: libraries.map { .library(name: $0, targets: [$0]) }
        + [.library(name: "HeadlinesScreens", targets: ["HeadlinesScreens", "HeadlinesSample"])]
        + jniLibraries.map { .library(name: $0, type: .dynamic, targets: [$0]) }
        + [.plugin(name: "GenerateKotlin", targets: ["GenerateKotlin"])],
    targets: toolkit + headlines + examples + tutorial + checks
        + (Context.environment["TANDEM_FUZZ"] == nil ? [] : [fuzzer])
)
