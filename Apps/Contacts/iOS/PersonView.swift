import ContactsEngine
import SwiftUI
import TandemScreens
import TandemSwiftUI

struct PersonView: View {
    let store: Store<PersonScreen>
    private var state: PersonScreen.State { store.state }

    var body: some View {
        if let text = state.missingText {
            ContentUnavailableView(text, systemImage: "person.slash")
        } else if state.isLoaded {
            details
        } else {
            ProgressView()
        }
    }

    private var details: some View {
        List {
            Section { portrait.listRowBackground(Color.clear) }
            Section {
                ForEach(state.fields, id: \.label) { field in
                    if let url = field.link.flatMap({ URL(string: $0) }) {
                        SwiftUI.Link(destination: url) { line(field) }
                    } else {
                        line(field).textSelection(.enabled)
                    }
                }
            }
        }
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItem(placement: .primaryAction) {
                Button(
                    state.isFavourite ? "Unfavourite" : "Favourite",
                    systemImage: state.isFavourite ? "star.fill" : "star"
                ) { store.send(.toggledFavourite) }
            }
        }
    }

    private var portrait: some View {
        VStack(spacing: 8) {
            PictureView(state.picture, side: 128).frame(width: 128, height: 128).clipShape(Circle())
            Text(state.name).font(.title).multilineTextAlignment(.center).accessibilityAddTraits(.isHeader)
            if let flag = state.flag { Text(flag).font(.title) }
        }
        .frame(maxWidth: .infinity)
    }

    private func line(_ field: PersonField) -> some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(field.label).font(.subheadline).foregroundStyle(Color.secondary)
            Text(field.value)
        }
        .accessibilityElement(children: .combine)
    }
}
