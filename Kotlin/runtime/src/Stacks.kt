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
}

/** One tab and its entries. [symbol] names its icon. */
data class TabStack<S>(val title: String, val symbol: String, val entries: List<Entry<S>>)

/** One open screen. Its [id] is never used twice in a navigation, and is kept when the stack is restored. */
data class Entry<S>(val id: Long, val presentation: Presentation, val screen: S)
