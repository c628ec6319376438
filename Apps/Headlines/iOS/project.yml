name: Headlines
include:
  - { path: ../../Xcode/shared.yml, relativePaths: false }
targets:
  Headlines-iOS:
    templates: [SwiftUIApp]
    sources:
      - path: .
        excludes: [project.yml, build, "*.xcodeproj", Share/ShareViewController.swift]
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
      - target: Headlines-Share
    entitlements:
      path: build/Headlines-iOS.entitlements
      properties:
        com.apple.security.application-groups:
          - group.$(TANDEM_ID_PREFIX).Headlines
    info:
      properties:
        CFBundleDisplayName: Headlines
        TandemAppGroup: group.$(TANDEM_ID_PREFIX).Headlines
        CFBundleURLTypes:
          - CFBundleURLSchemes: [headlines, feed]
        UIBackgroundModes: [audio]
        # Many feeds and their pictures are served over plain HTTP, and a self-hosted reader may be on the home network.
        NSAppTransportSecurity: { NSAllowsArbitraryLoads: true }
        NSLocalNetworkUsageDescription: Headlines connects to the feeds and the reader that you add on your network.
        # The system hands over a copy of an opened file, which can be read later with no permission.
        LSSupportsOpeningDocumentsInPlace: false
        CFBundleDocumentTypes:
          - CFBundleTypeName: OPML subscriptions
            LSHandlerRank: Alternate
            LSItemContentTypes: [org.opml.opml]
        UTImportedTypeDeclarations:
          - UTTypeIdentifier: org.opml.opml
            UTTypeDescription: OPML subscriptions
            UTTypeConformsTo: [public.xml]
            UTTypeTagSpecification: { public.filename-extension: [opml] }
  Headlines-Share:
    type: app-extension
    platform: iOS
    sources:
      - Share
      - { path: ../../Xcode/PrivacyInfo.xcprivacy, buildPhase: resources }
    dependencies:
      - { package: Tandem, product: TandemScreens }
    settings:
      PRODUCT_BUNDLE_IDENTIFIER: $(TANDEM_ID_PREFIX).Headlines-iOS.Share
    entitlements:
      path: build/Headlines-Share.entitlements
      properties:
        com.apple.security.application-groups:
          - group.$(TANDEM_ID_PREFIX).Headlines
    info:
      path: build/Headlines-Share.plist
      properties:
        CFBundleDisplayName: Headlines
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        TandemAppGroup: group.$(TANDEM_ID_PREFIX).Headlines
        NSExtension:
          NSExtensionPointIdentifier: com.apple.share-services
          NSExtensionPrincipalClass: $(PRODUCT_MODULE_NAME).ShareViewController
          NSExtensionAttributes:
            NSExtensionActivationRule: { NSExtensionActivationSupportsWebURLWithMaxCount: 1 }
