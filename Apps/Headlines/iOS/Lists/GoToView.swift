import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

struct GoToView: View {
    let store: Store<GoToScreen>

    var body: some View {
        List {
            TextField("Name of a feed or folder", text: store.binding(\.text, send: { .typed(text: $0) }))
                .typedExactly()
                .onSubmit { store.send(.submitted) }
            ForEach(store.state.matches, id: \.source) { item in
                Button {
                    store.send(.selected(source: item.source))
                } label: {
                    PlaceLabel(item: item)
                }
                .foregroundStyle(Color.primary)
            }
        }
        .navigationTitle("Go To")
        .navigationBarTitleDisplayMode(.inline)
    }
}
