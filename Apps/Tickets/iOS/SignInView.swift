import SwiftUI
import TandemHTTP
import TandemScreens
import TandemSwiftUI
import TicketsEngine

struct SignInView: View {
    let store: Store<SignInScreen>
    /// It stays out of the State, which can be printed and saved.
    @State private var token = ""

    var body: some View {
        Form {
            if let failure = store.state.status.failure { ProblemText(text: failure) }
            Section {
                FormFieldView("Server", store, field: \.server, send: { .typedServer(text: $0) }).keyboardType(.URL)
                FormFieldView("Repository", store, field: \.repository, send: { .typedRepository(text: $0) })
                SecureField("Access token", text: $token)
            } footer: {
                Text(store.state.tokenHint)
            }
        }
        .textInputAutocapitalization(.never)
        .autocorrectionDisabled()
        .navigationTitle("Sign in to Gitea")
        .toolbar {
            ToolbarItem(placement: .cancellationAction) {
                if store.state.isAgain { Button("Cancel") { store.send(.cancelled) } }
            }
            ToolbarItem(placement: .confirmationAction) {
                if store.state.status == .loading {
                    ProgressView()
                } else {
                    Button("Sign In") { store.send(.submitted(token: Secret(token))) }
                }
            }
        }
    }
}
