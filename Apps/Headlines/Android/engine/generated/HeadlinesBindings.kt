// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.ScreenPort

/** Any screen of Headlines. A `when` over it must name every screen. */
sealed interface HeadlinesScreen : AnyStore

/** What `Library.open` needs to know of Headlines. */
object HeadlinesBindings : Bindings<HeadlinesScreen, HeadlinesCoordinator.Route> {
    override val routes = HeadlinesCoordinator.Route

    override val types = mapOf<String, String>(
        "HeadlinesMarkup.Baseline" to "raised; lowered",
        "HeadlinesMarkup.Block" to "heading: (level: Int, spans: Array<Span>); paragraph: (spans: Array<Span>); list: (isOrdered: Bool, start: Int, items: Array<ListItem>); quote: (blocks: Array<Block>); code: (text: String); table: (rows: Array<TableRow>); image: (url: String, alt: String, caption: Array<Span>); media: (kind: MediaKind, url: String, title: String); rule",
        "HeadlinesMarkup.CellRole" to "header; covered",
        "HeadlinesMarkup.Decoration" to "struck; underlined; highlighted",
        "HeadlinesMarkup.Document" to "blocks: Array<Block>; files: Optional<Dictionary<String, FileDetails>>",
        "HeadlinesMarkup.FileDetails" to "link: Optional<String>; poster: Optional<String>; length: Optional<String>",
        "HeadlinesMarkup.Fold" to "closed; open",
        "HeadlinesMarkup.Isolation" to "automatic; leftToRight; rightToLeft; forcedLeftToRight; forcedRightToLeft",
        "HeadlinesMarkup.ListItem" to "blocks: Array<Block>; marker: Optional<String>; fold: Optional<Fold>",
        "HeadlinesMarkup.MediaKind" to "audio; video; embed",
        "HeadlinesMarkup.Span" to "text: String; isBold: Bool; isItalic: Bool; isCode: Bool; link: Optional<String>; decoration: Optional<Decoration>; baseline: Optional<Baseline>; direction: Optional<TextDirection>; isolation: Optional<Isolation>; language: Optional<String>; picture: Optional<String>; note: Optional<Array<Span>>",
        "HeadlinesMarkup.TableCell" to "spans: Array<Span>; role: Optional<CellRole>; columnSpan: Optional<Int>; rowSpan: Optional<Int>",
        "HeadlinesMarkup.TableRow" to "isHeader: Bool; cells: Array<TableCell>",
        "HeadlinesMarkup.TextDirection" to "leftToRight; rightToLeft",
        "HeadlinesScreens.AccountSummary" to "title: String; syncedAt: Optional<Date>; notice: Optional<String>; needsSignIn: Bool; refusals: Array<String>; failureKind: Optional<FailureKind>",
        "HeadlinesScreens.AddFeedScreen.Intent" to "submitted: (address: String, folder: String); choseStarter: (url: String); imported: (base64: String, marksBacklogRead: Bool); cancelled; submittedToAccount: (address: String, folder: String); savedPage: (address: String)",
        "HeadlinesScreens.AddFeedScreen.State" to "folders: Array<String>; starters: Array<Starter>; status: LoadStatus; failureKind: Optional<FailureKind>; account: Optional<String>; choices: Optional<Array<FeedChoice>>; importSummary: Optional<String>; importProblems: Array<String>; pageStatus: LoadStatus; sharedAddress: Optional<String>",
        "HeadlinesScreens.ArticleContent" to "title: String; source: String; author: Optional<String>; date: Date; categories: Array<String>; url: Optional<String>; document: Document; trustedHost: Optional<String>; hasOnlySummary: Bool; isUntitled: Bool",
        "HeadlinesScreens.ArticleScreen.Intent" to "toggledStar; toggledRead; tappedNextUnread; tappedFullText; leftWebView; tappedLargerText; tappedSmallerText; played: (url: String, seconds: Int); tappedNext; tappedPrevious; reached: (block: Int); choseTheme: (theme: Theme); choseTypeface: (typeface: Typeface); muted: (kind: MuteKind, text: String); undid: (step: Int64)",
        "HeadlinesScreens.ArticleScreen.State" to "id: String; content: Optional<ArticleContent>; problem: Optional<String>; isRead: Bool; isStarred: Bool; textSize: Int; pageLink: Optional<String>; webViewURL: Optional<String>; offersFullText: Bool; fullText: LoadStatus; failureKind: Optional<FailureKind>; playedSeconds: Optional<Dictionary<String, Int>>; place: Int; isMoving: Bool; theme: Theme; typeface: Typeface",
        "HeadlinesScreens.BackupFile" to "path: String; name: String; size: String",
        "HeadlinesScreens.Backups" to "status: LoadStatus; note: String; readyFile: Optional<BackupFile>; incomingPath: String; restoreWarning: Optional<String>",
        "HeadlinesScreens.CareGroup" to "title: String; rows: Array<CareRow>",
        "HeadlinesScreens.CareRow" to "id: Int64; title: String; reason: String; isSelected: Bool",
        "HeadlinesScreens.CategoryTab" to "name: String; title: String; isSelected: Bool",
        "HeadlinesScreens.Choice" to "value: Int; title: String",
        "HeadlinesScreens.Country" to "code: String; name: String",
        "HeadlinesScreens.DownloadProgress" to "done: Int; total: Int",
        "HeadlinesScreens.EmptyNotice" to "title: String; text: String; offersAddFeed: Bool; offersSettings: Bool; starters: Array<Starter>; isFirstRun: Bool",
        "HeadlinesScreens.FeedCareScreen.Intent" to "toggled: (id: Int64); toggledGroup: (title: String); tappedRetry; tappedRemove; tappedEditFeed: (id: Int64); undid: (step: Optional<Int64>)",
        "HeadlinesScreens.FeedCareScreen.State" to "isLoaded: Bool; groups: Array<CareGroup>; selectedCount: Int; status: LoadStatus; failureKind: Optional<FailureKind>",
        "HeadlinesScreens.FeedChoice" to "title: String; url: String; folder: String",
        "HeadlinesScreens.FeedPasswordScreen.Intent" to "submitted: (user: String, password: Secret)",
        "HeadlinesScreens.FeedPasswordScreen.State" to "address: String; status: LoadStatus; failureKind: Optional<FailureKind>",
        "HeadlinesScreens.FeedScreen.Intent" to "saved: (title: String, folder: String, user: String, password: Secret); tappedRemove; answeredRemoval: (isConfirmed: Bool); cancelled; savedWithAddress: (address: String, title: String, folder: String, user: String, password: Secret); toggledFullText; toggledQuiet; choseRefreshInterval: (value: Int)",
        "HeadlinesScreens.FeedScreen.State" to "isLoaded: Bool; title: String; url: String; folder: String; folders: Array<String>; user: String; isSynced: Bool; isEditable: Bool; updatedAt: Optional<Date>; dueAt: Optional<Date>; problem: Optional<String>; problemKind: Optional<FailureKind>; removalWarning: Optional<String>; status: LoadStatus; failureKind: Optional<FailureKind>; fetchesFullText: Bool; isQuiet: Bool; refreshInterval: Optional<NumberSetting>",
        "HeadlinesScreens.FeedTile" to "letter: String; colour: Int; picture: Optional<Picture>",
        "HeadlinesScreens.FolderScreen.Intent" to "renamed: (name: String); tappedRemove",
        "HeadlinesScreens.FolderScreen.State" to "name: String; status: LoadStatus; failureKind: Optional<FailureKind>",
        "HeadlinesScreens.GoToScreen.Intent" to "typed: (text: String); selected: (source: Source); submitted",
        "HeadlinesScreens.GoToScreen.State" to "text: String; matches: Array<SidebarItem>; isLoaded: Bool",
        "HeadlinesScreens.HeadlinesCoordinator.Route" to "sidebar; timeline: (source: Source); search: (text: String); article: (id: Int64, source: Source); addFeed; editFeed: (id: Int64); settings; signIn; searchIn: (source: Source, text: String); hidden; goTo; feedCare; editFolder: (name: String); shared: (address: String)",
        "HeadlinesScreens.JobRow" to "id: String; title: String; isRunning: Bool; done: Int; total: Int; failures: Array<String>; failureKind: Optional<FailureKind>",
        "HeadlinesScreens.ListPart" to "above: (id: String); below: (id: String); older: (days: Int)",
        "HeadlinesScreens.MuteKind" to "word; author; source",
        "HeadlinesScreens.MuteRow" to "id: Int64; text: String; detail: String",
        "HeadlinesScreens.NumberSetting" to "value: Int; choices: Array<Choice>",
        "HeadlinesScreens.OfflineBanner" to "updatedAt: Optional<Date>",
        "HeadlinesScreens.SearchScreen.Intent" to "typed: (text: String); list: ListIntent; opened: (id: String); toggledStar: (id: String); toggledRead: (id: String); tappedNewsSearch; toggledWithinList",
        "HeadlinesScreens.SearchScreen.State" to "text: String; list: ListState; empty: EmptyNotice; offersNewsSearch: Bool; title: String; listTitle: Optional<String>; isWithinList: Bool; isTyping: Bool",
        "HeadlinesScreens.SettingsScreen.Intent" to "choseCountry: (code: String); enteredKey: (key: Secret); choseTextSize: (value: Int); toggledDownloadsAfterRefresh; choseDiskBudget: (value: Int); tappedDownload; stoppedDownload; choseKeepRead: (value: Int); choseKeepUnread: (value: Int); muted: (kind: MuteKind, text: String); unmuted: (id: Int64); tappedSignIn; tappedSync; dismissedRefusals; tappedSignOut; answeredSignOut: (isConfirmed: Bool); closed; tappedBackUp; choseBackup; answeredRestore: (isConfirmed: Bool); tappedRepair; closedJob: (id: String); choseTheme: (theme: Theme); choseTypeface: (typeface: Typeface); toggledMarksReadOnScroll; appliedRule: (id: Int64); undid: (step: Int64)",
        "HeadlinesScreens.SettingsScreen.State" to "isLoaded: Bool; country: String; countries: Array<Country>; keyNote: String; textSize: NumberSetting; downloadsAfterRefresh: Bool; diskBudget: NumberSetting; diskUse: String; download: Optional<DownloadProgress>; keepRead: NumberSetting; keepUnread: NumberSetting; muteRules: Array<MuteRow>; opml: String; account: Optional<AccountSummary>; sync: LoadStatus; signOutWarning: Optional<String>; backups: Backups; downloadResult: Optional<JobRow>; syncJob: Optional<JobRow>; failureKind: Optional<FailureKind>; theme: Theme; typeface: Typeface; marksReadOnScroll: Bool",
        "HeadlinesScreens.SidebarFolder" to "item: SidebarItem; feeds: Array<SidebarItem>; isCollapsed: Bool",
        "HeadlinesScreens.SidebarItem" to "source: Source; title: String; icon: Icon; count: Int; feedID: Optional<Int64>; problem: Optional<String>; problemKind: Optional<FailureKind>; tile: Optional<FeedTile>; isHidden: Bool",
        "HeadlinesScreens.SidebarItem.Icon" to "headlines; today; unread; starred; all; folder; feed",
        "HeadlinesScreens.SidebarScreen.Intent" to "selected: (source: Source); refreshed; tappedSearch; tappedAddFeed; tappedEditFeed: (id: Int64); tappedSettings; closedJob: (id: String); setFolder: (name: String, isCollapsed: Bool); toggledHidesRead; tappedGoTo; tappedFeedCare; tappedHidden; undid: (step: Optional<Int64>)",
        "HeadlinesScreens.SidebarScreen.State" to "lists: Array<SidebarItem>; folders: Array<SidebarFolder>; feeds: Array<SidebarItem>; welcome: Optional<String>; footnote: Optional<String>; refresh: LoadStatus; failureKind: Optional<FailureKind>; jobs: Array<JobRow>; hidesReadFeeds: Bool; theme: Theme",
        "HeadlinesScreens.SignInScreen.Intent" to "submitted: (server: String, user: String, password: Secret); cancelled; submittedOver: (api: String, server: String, user: String, password: Secret)",
        "HeadlinesScreens.SignInScreen.State" to "server: String; user: String; status: LoadStatus; failureKind: Optional<FailureKind>; apis: Array<SyncAPI>; api: String",
        "HeadlinesScreens.Source" to "today; unread; starred; all; headlines: (category: String); newsSearch: (words: String); feed: (id: Int64); folder: (name: String)",
        "HeadlinesScreens.Starter" to "title: String; summary: String; url: String; isAdded: Bool",
        "HeadlinesScreens.SyncAPI" to "id: String; name: String",
        "HeadlinesScreens.Theme" to "system; light; dark",
        "HeadlinesScreens.TimelineScreen.Intent" to "list: ListIntent; opened: (id: String); toggledStar: (id: String); toggledRead: (id: String); selectedCategory: (name: String); toggledUnreadOnly; markedAllRead; undidMarkAllRead; tappedNextUnread; choseStarter: (url: String); tappedSearch; tappedAddFeed; tappedEditFeed; tappedSettings; markedRead: (part: ListPart); passed: (ids: Array<String>); undid: (step: Optional<Int64>); toggledOldestFirst; toggledCompact; tappedNextFeed; tappedPreviousFeed; tappedSearchList; tappedEditFolder; tappedTopHeadlines",
        "HeadlinesScreens.TimelineScreen.State" to "source: Source; title: String; subtitle: String; categories: Array<CategoryTab>; list: ListState; showsUnreadOnly: Optional<Bool>; hasUnread: Bool; isFeed: Bool; problem: Optional<String>; problemKind: Optional<FailureKind>; offline: Optional<OfflineBanner>; empty: EmptyNotice; isFolder: Bool; isOldestFirst: Optional<Bool>; isCompact: Bool; marksReadOnScroll: Bool; isMoving: Bool; theme: Theme",
        "HeadlinesScreens.Typeface" to "serif; sans",
        "TandemScreens.FailureKind" to "offline; unauthorized; rateLimited; server; malformed; storage; input",
        "TandemScreens.ListIntent" to "refresh; retry; scrolled: (to: String)",
        "TandemScreens.ListPlaceholder" to "loading; empty; failed: (message: String)",
        "TandemScreens.ListRow" to "id: String; title: String; subtitle: String; detail: Array<TextRun>; picture: Optional<Picture>; time: Optional<Date>; badge: Optional<String>; isUnread: Bool; isStarred: Bool; section: Optional<String>",
        "TandemScreens.ListState" to "rows: Array<ListRow>; anchor: Optional<String>; hasEarlier: Bool; hasLater: Bool; isLoaded: Bool; refresh: LoadStatus; more: LoadStatus; refreshFailureKind: Optional<FailureKind>; moreFailureKind: Optional<FailureKind>; placeholder: Optional<ListPlaceholder>",
        "TandemScreens.LoadStatus" to "idle; loading; failed: (message: String)",
        "TandemScreens.Picture" to "url: String; trustedHost: Optional<String>; referrer: Optional<String>",
        "TandemScreens.TextRun" to "text: String; isHighlighted: Bool",
    )

    override fun screen(name: String, port: ScreenPort): HeadlinesScreen? = when (name) {
        "AddFeedScreen" -> AddFeedScreen(port)
        "ArticleScreen" -> ArticleScreen(port)
        "FeedCareScreen" -> FeedCareScreen(port)
        "FeedPasswordScreen" -> FeedPasswordScreen(port)
        "FeedScreen" -> FeedScreen(port)
        "FolderScreen" -> FolderScreen(port)
        "GoToScreen" -> GoToScreen(port)
        "SearchScreen" -> SearchScreen(port)
        "SettingsScreen" -> SettingsScreen(port)
        "SidebarScreen" -> SidebarScreen(port)
        "SignInScreen" -> SignInScreen(port)
        "TimelineScreen" -> TimelineScreen(port)
        else -> null
    }
}
