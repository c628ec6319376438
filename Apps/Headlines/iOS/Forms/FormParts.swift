import SwiftUI
import TandemScreens

struct ProblemLabel: View {
    private let message: String
    private let symbol: String

    init(_ message: String, kind: FailureKind? = nil) {
        self.message = message
        symbol = kind.symbol
    }

    var body: some View { Label(message, systemImage: symbol).font(.footnote).foregroundStyle(Color.red) }
}

extension FailureKind? {
    var symbol: String {
        switch self {
        case .offline: "wifi.slash"
        case .unauthorized: "lock"
        default: "exclamationmark.triangle"
        }
    }
}

/// A form whose one action is in the bar, with a spinner while it runs and, at the top, the reason if it fails.
struct SubmittingForm<Fields: View>: View {
    let title: String
    let actionTitle: String
    let status: LoadStatus
    let submit: () -> Void
    @ViewBuilder let fields: () -> Fields

    var body: some View {
        Form {
            if let message = status.failure { ProblemLabel(message) }
            fields()
        }
        .onSubmit { submit() }
        .onChange(of: status) { _, status in
            if let message = status.failure { AccessibilityNotification.Announcement(message).post() }
        }
        .navigationTitle(title)
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItem(placement: .confirmationAction) {
                if status == .loading { ProgressView() } else { Button(actionTitle) { submit() } }
            }
        }
    }
}

/// A folder's name, typed or picked from those there are.
struct FolderField: View {
    @Binding var folder: String
    let folders: [String]

    var body: some View {
        HStack {
            TextField("Folder (optional)", text: $folder)
            if !folders.isEmpty {
                Menu("Choose a Folder", systemImage: "folder") {
                    ForEach(folders, id: \.self) { name in Button(name) { folder = name } }
                }
                .labelStyle(.iconOnly)
            }
        }
    }
}

/// A choice among the cases of an enum.
struct CasePicker<Option: CaseIterable & Hashable & RawRepresentable<String>>: View {
    private let title: String
    private let selection: Binding<Option>

    init(_ title: String, selection: Binding<Option>) {
        self.title = title
        self.selection = selection
    }

    var body: some View {
        Picker(title, selection: selection) {
            ForEach(Array(Option.allCases), id: \.self) { Text($0.rawValue.capitalized).tag($0) }
        }
    }
}

struct LoginFields: View {
    @Binding var user: String
    @Binding var password: String

    var body: some View {
        // Return must not submit the form before the password has been typed.
        TextField("User name", text: $user).textContentType(.username).typedExactly().submitScope()
        SecureField("Password", text: $password).textContentType(.password)
    }
}

extension View {
    func typedExactly() -> some View { textInputAutocapitalization(.never).autocorrectionDisabled() }

    func cancelButton(_ cancel: @escaping () -> Void) -> some View {
        toolbar { ToolbarItem(placement: .cancellationAction) { Button("Cancel") { cancel() } } }
    }
}
