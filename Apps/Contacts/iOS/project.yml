name: Contacts
options:
  bundleIdPrefix: com.example.tandem
  deploymentTarget: { iOS: "17.0" }
settings:
  SWIFT_VERSION: "6.0"
  ASSETCATALOG_COMPILER_APPICON_NAME: ""
packages:
  Tandem: { path: ../../.. }
targets:
  # A module named Contacts would clash with the system's framework.
  Contacts-iOS:
    type: application
    platform: iOS
    sources:
      - path: .
        excludes: [project.yml, build, "*.xcodeproj"]
    dependencies:
      - package: Tandem
        products: [ContactsEngine, TandemScreens, TandemSwiftUI, TandemURLSession]
    scheme:
      commandLineArguments: { "--sample": false }
    info:
      path: build/Contacts-iOS.plist
      properties:
        CFBundleDisplayName: Contacts
        UILaunchScreen: {}
        UIApplicationSceneManifest: { UIApplicationSupportsMultipleScenes: true }
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
        CFBundleURLTypes:
          - CFBundleURLSchemes: [contacts]
