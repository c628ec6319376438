import HeadlinesScreens
import SwiftUI
import TandemHTTP
import TandemScreens

struct FeedPasswordView: View {
    let store: Store<FeedPasswordScreen>
    @State private var user = ""
    @State private var password = ""

    var body: some View {
        SubmittingForm(title: "Password Needed", actionTitle: "Add", status: store.state.status, submit: submit) {
            Section {
                LoginFields(user: $user, password: $password)
            } footer: {
                Text(store.state.address)
            }
        }
        .interactiveDismissDisabled(!user.isEmpty || !password.isEmpty)
    }

    private func submit() { store.send(.submitted(user: user, password: Secret(password))) }
}
