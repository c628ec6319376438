import HeadlinesScreens
import TandemWeb

extension WebApp {
    /// Headlines in a browser: the sidebar, a list and an article side by side, with forms in dialogs.
    public static func headlines(_ engine: HeadlinesEngine) -> WebApp {
        var app = WebApp(
            engine, title: "Headlines", icon: .newspaper,
            styleSheet: PackageResources.headlines_css + PackageResources.article_css + PackageResources.forms_css,
            views: [
                ScreenView(width: .sidebar, placeholder: "Choose a list or a feed", sidebarView),
                ScreenView(width: .column, placeholder: "Choose an article, or press ? for the keys", timelineView),
                ScreenView(width: .column, placeholder: "Choose an article", searchView),
                ScreenView(articleView), ScreenView(addFeedView), ScreenView(feedPasswordView), ScreenView(feedView),
                ScreenView(settingsView), ScreenView(signInView), ScreenView(goToView), ScreenView(folderView),
                ScreenView(feedCareView), ScreenView(aboutView),
            ])
        app.shareLink = HeadlinesCoordinator.shareLink
        return app
    }
}
