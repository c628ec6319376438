name: Tickets
include:
  - { path: ../../Xcode/shared.yml, relativePaths: false }
targets:
  Tickets-iOS:
    templates: [SwiftUIApp]
    sources:
      - path: .
        excludes: [project.yml, build, "*.xcodeproj"]
    dependencies:
      - package: Tandem
        products: [TicketsEngine, TandemAccounts, TandemHTTP, TandemScreens, TandemSwiftUI, TandemURLSession]
    info:
      properties:
        CFBundleDisplayName: Tickets
        CFBundleURLTypes:
          - CFBundleURLSchemes: [tickets]
