// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package com.example.repos

import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.ScreenPort

/** Any screen of Repos. A `when` over it must name every screen. */
sealed interface ReposScreen : AnyStore

/** What `Library.open` needs to know of Repos. */
object ReposBindings : Bindings<ReposScreen, ReposRoute> {
    override val routes = ReposRoute

    override val fingerprint = "76d98fdb338ab547"

    override fun screen(name: String, port: ScreenPort): ReposScreen? = when (name) {
        "RepoListScreen" -> RepoListScreen(port)
        else -> null
    }
}
