package tandem.runtime

/**
 * The open screens of one navigation.
 *
 * @property link The deep link to what is shown, such as `/feed/3`.
 */
data class Stacks<S>(val tabs: List<TabStack<S>>, val selectedTab: Int, val link: String) {
    /**
     * The entries of the tab that is shown, the root first. There are none while the engine finds out who is signed in,
     * and once the navigation is closed.
     */
    val entries: List<Entry<S>> get() = tabs.getOrNull(selectedTab)?.entries.orEmpty()

    /**
     * The entries to draw side by side, where there is room for [count]: those nearest the top. A modal screen is drawn
     * alone.
     */
    fun columns(count: Int): List<Entry<S>> {
        val isInDialog = entries.any { it.presentation == Presentation.MODAL }
        return entries.takeLast(if (isInDialog) 1 else count)
    }

    /**
     * Whether the system's Back leaves the app: at the root of the first tab, and at the [opening] entry, which was on
     * top when the app began and so has nothing behind it that the user has seen.
     */
    fun backLeavesApp(opening: Long): Boolean {
        val top = entries.lastOrNull() ?: return true
        if (selectedTab == 0 && entries.size == 1) return true
        return top.id == opening && top.presentation == Presentation.PUSH
    }
}

/** One tab and its entries. [symbol] names its icon. */
data class TabStack<S>(val title: String, val symbol: String, val entries: List<Entry<S>>)

/** One open screen. Its [id] is never used twice in a navigation, and is kept when the stack is restored. */
data class Entry<S>(val id: Long, val presentation: Presentation, val screen: S)
