name: Tickets
options:
  bundleIdPrefix: com.example.tandem
  deploymentTarget: { iOS: "17.0" }
settings:
  SWIFT_VERSION: "6.0"
  ASSETCATALOG_COMPILER_APPICON_NAME: ""
packages:
  Tandem: { path: ../../.. }
targets:
  Tickets-iOS:
    type: application
    platform: iOS
    sources:
      - path: .
        excludes: [project.yml, build, "*.xcodeproj"]
    dependencies:
      - package: Tandem
        products: [TicketsEngine, TandemAccounts, TandemHTTP, TandemScreens, TandemSwiftUI, TandemURLSession]
    scheme:
      commandLineArguments: { "--sample": false }
    info:
      path: build/Tickets-iOS.plist
      properties:
        CFBundleDisplayName: Tickets
        UILaunchScreen: {}
        UIApplicationSceneManifest: { UIApplicationSupportsMultipleScenes: true }
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
        CFBundleURLTypes:
          - CFBundleURLSchemes: [tickets]
