// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package com.example.repos

import tandem.runtime.Codec
import tandem.runtime.Fields
import tandem.runtime.ListIntent
import tandem.runtime.ListState
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** The list of repositories. */
class RepoListScreen internal constructor(port: ScreenPort) :
    Store<RepoListScreen.State, RepoListScreen.Intent>(port, RepoListScreen.State, RepoListScreen.Intent),
    ReposScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Scrolled, refreshed or retried. */
        data class List(
            val value: ListIntent,
        ) : RepoListScreen.Intent

        companion object : Codec<RepoListScreen.Intent> {
            override fun decode(json: Any?): RepoListScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "list" -> List(
                        fields["_0", ListIntent],
                    )
                    else -> throw TandemException("RepoListScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: RepoListScreen.Intent): Any {
                return when (value) {
                    is List -> caseOf(
                        "list",
                        "_0" to ListIntent.encode(value.value),
                    )
                }
            }
        }
    }

    /** What a view draws. */
    data class State(
        /** The rows, and how loading stands. */
        val list: ListState,
    ) {
        companion object : Codec<RepoListScreen.State> {
            override fun decode(json: Any?): RepoListScreen.State {
                val fields = Fields(json)
                return RepoListScreen.State(
                    fields["list", ListState],
                )
            }

            override fun encode(value: RepoListScreen.State): Any {
                return jsonOf(
                    "list" to ListState.encode(value.list),
                )
            }
        }
    }
}
