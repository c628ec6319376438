name: Kittens
include:
  - { path: ../../Xcode/shared.yml, relativePaths: false }
targets:
  Kittens-iOS:
    templates: [SwiftUIApp]
    sources:
      - path: .
        excludes: [project.yml, build, "*.xcodeproj", UIKit]
    dependencies:
      - package: Tandem
        products: [KittensEngine, TandemScreens, TandemSwiftUI, TandemURLSession]
    info:
      properties:
        CFBundleDisplayName: Kittens
  Kittens-UIKit:
    templates: [App]
    sources:
      - UIKit
      - Assets.xcassets
      - Kittens+Launch.swift
    dependencies:
      - package: Tandem
        products: [KittensEngine, TandemScreens, TandemSwiftUI, TandemURLSession]
    info:
      properties:
        CFBundleDisplayName: Kittens UIKit
        UIApplicationSceneManifest:
          UISceneConfigurations:
            UIWindowSceneSessionRoleApplication:
              - UISceneConfigurationName: Default
                UISceneDelegateClassName: $(PRODUCT_MODULE_NAME).SceneDelegate
