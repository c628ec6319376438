name: Headlines
options:
  bundleIdPrefix: com.example.tandem
  deploymentTarget: { iOS: "17.0" }
settings:
  SWIFT_VERSION: "6.0"
  ASSETCATALOG_COMPILER_APPICON_NAME: ""
packages:
  Tandem: { path: ../../.. }
targets:
  Headlines-iOS:
    type: application
    platform: iOS
    sources:
      - path: .
        excludes: [project.yml, build, "*.xcodeproj"]
    dependencies:
      - package: Tandem
        products:
          - HeadlinesMarkup
          - HeadlinesScreens
          - TandemAccounts
          - TandemHTTP
          - TandemScreens
          - TandemSwiftUI
          - TandemURLSession
    scheme:
      commandLineArguments: { "--sample": false }
    info:
      path: build/Headlines-iOS.plist
      properties:
        CFBundleDisplayName: Headlines
        UILaunchScreen: {}
        UIApplicationSceneManifest: { UIApplicationSupportsMultipleScenes: true }
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
        CFBundleURLTypes:
          - CFBundleURLSchemes: [headlines]
        # Many feeds and their pictures are served over plain HTTP, and a self-hosted reader may be on the home network.
        NSAppTransportSecurity: { NSAllowsArbitraryLoads: true }
        NSLocalNetworkUsageDescription: Headlines connects to the feeds and the reader that you add on your network.
        UTImportedTypeDeclarations:
          - UTTypeIdentifier: org.opml.opml
            UTTypeDescription: OPML subscriptions
            UTTypeConformsTo: [public.xml]
            UTTypeTagSpecification: { public.filename-extension: [opml] }
