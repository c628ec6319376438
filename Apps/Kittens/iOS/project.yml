name: Kittens
options:
  bundleIdPrefix: com.example.tandem
  deploymentTarget: { iOS: "17.0" }
settings:
  SWIFT_VERSION: "6.0"
  ASSETCATALOG_COMPILER_APPICON_NAME: ""
packages:
  Tandem: { path: ../../.. }
targets:
  Kittens-iOS:
    type: application
    platform: iOS
    sources:
      - path: .
        excludes: [project.yml, build, "*.xcodeproj", UIKit]
    dependencies:
      - package: Tandem
        products: [KittensEngine, TandemScreens, TandemSwiftUI, TandemURLSession]
    scheme:
      commandLineArguments: { "--sample": false }
    info:
      path: build/Kittens-iOS.plist
      properties:
        CFBundleDisplayName: Kittens
        UILaunchScreen: {}
        UIApplicationSceneManifest: { UIApplicationSupportsMultipleScenes: true }
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
  Kittens-UIKit:
    type: application
    platform: iOS
    sources:
      - UIKit
      - Kittens+Launch.swift
    dependencies:
      - package: Tandem
        products: [KittensEngine, TandemScreens, TandemSwiftUI, TandemURLSession]
    scheme:
      commandLineArguments: { "--sample": false }
    info:
      path: build/Kittens-UIKit.plist
      properties:
        CFBundleDisplayName: Kittens UIKit
        UILaunchScreen: {}
        UIApplicationSceneManifest:
          UISceneConfigurations:
            UIWindowSceneSessionRoleApplication:
              - UISceneConfigurationName: Default
                UISceneDelegateClassName: $(PRODUCT_MODULE_NAME).SceneDelegate
