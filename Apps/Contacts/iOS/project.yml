name: Contacts
include:
  - { path: ../../Xcode/shared.yml, relativePaths: false }
targets:
  # A module named Contacts would clash with the system's framework.
  Contacts-iOS:
    templates: [SwiftUIApp]
    sources:
      - path: .
        excludes: [project.yml, build, "*.xcodeproj"]
    dependencies:
      - package: Tandem
        products: [ContactsEngine, TandemScreens, TandemSwiftUI, TandemURLSession]
    info:
      properties:
        CFBundleDisplayName: Contacts
        CFBundleURLTypes:
          - CFBundleURLSchemes: [contacts]
