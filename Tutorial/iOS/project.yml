name: Repos
options:
  bundleIdPrefix: com.example
  deploymentTarget: { iOS: "17.0" }
settings:
  SWIFT_VERSION: "6.0"
  ASSETCATALOG_COMPILER_APPICON_NAME: ""
packages:
  Repos: { path: .. }
  Tandem: { path: ../.. }
targets:
  Repos-iOS:
    type: application
    platform: iOS
    sources: [ReposApp.swift]
    dependencies:
      - { package: Repos, product: ReposEngine }
      - { package: Tandem, products: [TandemScreens, TandemSwiftUI, TandemURLSession] }
    info:
      path: build/Info.plist
      properties: { UILaunchScreen: {} }
