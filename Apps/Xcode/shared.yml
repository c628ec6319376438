# What the four XcodeGen projects have in common. Its paths are from a project's own folder.
options:
  deploymentTarget: { iOS: "17.0" }
configFiles:
  Debug: ../../Xcode/Signing.xcconfig
  Release: ../../Xcode/Signing.xcconfig
settings:
  SWIFT_VERSION: "6.0"
packages:
  Tandem: { path: ../../.. }
targetTemplates:
  App:
    type: application
    platform: iOS
    sources:
      - { path: ../../Xcode/PrivacyInfo.xcprivacy, buildPhase: resources }
    settings:
      PRODUCT_BUNDLE_IDENTIFIER: $(TANDEM_ID_PREFIX).${target_name}
    scheme:
      commandLineArguments: { "--sample": false }
    info:
      path: build/${target_name}.plist
      properties:
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        ITSAppUsesNonExemptEncryption: false
        UILaunchScreen: {}
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
  SwiftUIApp:
    templates: [App]
    info:
      properties:
        UIApplicationSceneManifest: { UIApplicationSupportsMultipleScenes: true }
        UIBackgroundModes: [fetch, processing]
        BGTaskSchedulerPermittedIdentifiers:
          - $(PRODUCT_BUNDLE_IDENTIFIER).refresh
          - $(PRODUCT_BUNDLE_IDENTIFIER).download
