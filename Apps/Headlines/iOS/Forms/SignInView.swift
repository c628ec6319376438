import HeadlinesScreens
import SwiftUI
import TandemHTTP
import TandemScreens

struct SignInView: View {
    let store: Store<SignInScreen>
    @State private var server = ""
    @State private var user = ""
    @State private var password = ""

    var body: some View {
        SubmittingForm(title: "Account", actionTitle: "Sign In", status: store.state.status, submit: submit) {
            Section {
                TextField("Server address", text: $server).keyboardType(.URL).typedExactly().submitScope()
                LoginFields(user: $user, password: $password)
            } footer: {
                Text("Use the name and password that your reader has for its Fever API.")
            }
        }
        .navigationBarBackButtonHidden()
        .cancelButton { store.send(.cancelled) }
        .onChange(of: store.state.server, initial: true) { _, known in server = known }
        .onChange(of: store.state.user, initial: true) { _, known in user = known }
    }

    private func submit() { store.send(.submitted(server: server, user: user, password: Secret(password))) }
}
