import HeadlinesScreens
import SwiftUI
import TandemHTTP
import TandemScreens

struct SignInView: View {
    let store: Store<SignInScreen>
    @State private var api = ""
    @State private var server = ""
    @State private var user = ""
    @State private var password = ""

    var body: some View {
        SubmittingForm(title: "Account", actionTitle: "Sign In", status: store.state.status, submit: submit) {
            Section {
                Picker("API", selection: $api) {
                    ForEach(store.state.apis, id: \.id) { Text($0.name).tag($0.id) }
                }
                TextField("Server address", text: $server).keyboardType(.URL).typedExactly().submitScope()
                LoginFields(user: $user, password: $password)
            } footer: {
                Text("Use the name and password that your reader has for that API.")
            }
        }
        .navigationBarBackButtonHidden()
        .interactiveDismissDisabled([server, user, password] != [store.state.server, store.state.user, ""])
        .cancelButton { store.send(.cancelled) }
        .onChange(of: store.state.api, initial: true) { _, known in api = known }
        .onChange(of: store.state.server, initial: true) { _, known in server = known }
        .onChange(of: store.state.user, initial: true) { _, known in user = known }
    }

    private func submit() {
        store.send(.submittedOver(api: api, server: server, user: user, password: Secret(password)))
    }
}
