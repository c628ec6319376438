import HeadlinesScreens
import SwiftUI
import TandemScreens

struct AboutView: View {
    let store: Store<AboutScreen>

    var body: some View {
        Form {
            Text(store.state.version)
            Section("Privacy") { ForEach(store.state.privacy, id: \.self) { Text($0) } }
            Section("Licences") { ForEach(store.state.licences, id: \.name) { LicenceRow(licence: $0) } }
        }
        .navigationTitle("About")
        .navigationBarTitleDisplayMode(.inline)
        .toolbar { ToolbarItem(placement: .confirmationAction) { Button("Done") { store.send(.closed) } } }
    }
}

private struct LicenceRow: View {
    let licence: Licence
    @State private var isOpen = false

    var body: some View {
        DisclosureGroup(isExpanded: $isOpen) {
            Text(licence.text).font(.footnote)
        } label: {
            VStack(alignment: .leading) {
                Text(licence.name)
                Text(licence.parts).font(.footnote).foregroundStyle(.secondary)
            }
        }
    }
}
