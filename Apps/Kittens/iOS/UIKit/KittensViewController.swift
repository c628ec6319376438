import KittensEngine
import TandemScreens
import TandemSwiftUI
import UIKit

final class KittensViewController: UIViewController, UITableViewDelegate {
    private let engine: Kittens
    private let pictures: PictureLoader
    private let table = UITableView(frame: .zero, style: .plain)
    private var store: Store<KittensScreen>?
    private var rows: [ListRow] = []
    private lazy var source = makeSource()

    init(engine: Kittens) {
        self.engine = engine
        pictures = PictureLoader(engine)
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        table.frame = view.bounds
        table.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        table.allowsSelection = false
        table.delegate = self
        table.register(KittenCell.self, forCellReuseIdentifier: "kitten")
        table.refreshControl = UIRefreshControl()
        table.refreshControl?.addAction(UIAction { [weak self] _ in self?.refresh() }, for: .valueChanged)
        view.addSubview(table)
        store = host(engine.makeScreen()) { [weak self] in self?.render($0) }
    }

    func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath) {
        guard let id = source.itemIdentifier(for: indexPath) else { return }
        // The Intent may change the State at once, which must not happen in the middle of the table's layout.
        Task { store?.send(.list(.scrolled(to: id))) }
    }

    private func refresh() {
        Task { [store, control = table.refreshControl] in
            await store?.send(.list(.refresh), awaiting: \.list.refresh)
            control?.endRefreshing()
        }
    }

    private func render(_ state: KittensScreen.State) {
        let list = state.list
        title = state.title
        let failure = list.refresh.failure ?? list.more.failure
        let retry = UIAction(title: "Try Again") { [weak self] _ in self?.store?.send(.list(.retry)) }
        navigationItem.prompt = list.phase == .rows ? failure : nil
        navigationItem.rightBarButtonItem = failure == nil ? nil : UIBarButtonItem(primaryAction: retry)
        switch list.phase {
        case .rows: contentUnavailableConfiguration = nil
        case .loading: contentUnavailableConfiguration = UIContentUnavailableConfiguration.loading()
        case .empty, .failed:
            var notice = UIContentUnavailableConfiguration.empty()
            notice.secondaryText = failure ?? state.emptyText
            contentUnavailableConfiguration = notice
        }
        if list.rows != rows { show(list.rows) }
    }

    /// Keeps the first visible row where it is, since the window of rows moves as the user scrolls.
    private func show(_ new: [ListRow]) {
        let top = table.contentOffset.y > 0 ? table.indexPathsForVisibleRows?.first : nil
        let topID = top.flatMap { source.itemIdentifier(for: $0) }
        let distance = top.map { table.contentOffset.y - table.rectForRow(at: $0).minY } ?? 0
        var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
        snapshot.appendSections([0])
        snapshot.appendItems(new.map(\.id))
        snapshot.reconfigureItems(new.filter { row in rows.contains { $0.id == row.id && $0 != row } }.map(\.id))
        rows = new
        source.apply(snapshot, animatingDifferences: false)
        if let topID, let moved = source.indexPath(for: topID), moved != top {
            table.contentOffset.y = table.rectForRow(at: moved).minY + distance
        }
    }

    private func makeSource() -> UITableViewDiffableDataSource<Int, String> {
        UITableViewDiffableDataSource(tableView: table) { [weak self] table, indexPath, id in
            let cell = table.dequeueReusableCell(withIdentifier: "kitten", for: indexPath)
            if let self, let row = self.rows.first(where: { $0.id == id }) {
                (cell as? KittenCell)?.show(row, pictures: self.pictures)
            }
            return cell
        }
    }
}
