/// What leaves the device. A test holds `docs/privacy.md`, which the stores link to, to these words.
enum Privacy {
    static let paragraphs = [
        """
        Headlines has no server, no analytics and no advertising. Its makers receive nothing.
        """,
        """
        It asks the sites that you follow for their feeds and icons. When you read, save or download an article, it \
        asks for its page, pictures and recordings wherever they are. All those servers see your IP address and what \
        was asked for, and a picture's server is told the article's site. On a phone this also happens in the \
        background.
        """,
        """
        If you sign in to a reader of your own, your user name, password, subscriptions, stars and read marks go to \
        that server. A feed's password goes only to that feed's site.
        """,
        """
        If you set a NewsAPI key, it goes to NewsAPI with your chosen country and category, and the words of any \
        search that you send there.
        """,
        """
        On a phone, an article that has only a summary shows the publisher's own page, which runs its scripts and \
        may track you as it would in a browser. Android keeps that page's cookies, and iOS does not.
        """,
        """
        Your library stays on the device. If a phone's own backups are on, they hold it or, on Android, your feeds, \
        stars, marks and settings. They hold no pictures, keys or passwords.
        """,
    ]
}
