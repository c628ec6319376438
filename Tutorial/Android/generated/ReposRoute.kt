// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package com.example.repos

import tandem.runtime.Codec
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

/** The places in the app. */
sealed interface ReposRoute {
    /** The list. */
    data object List : ReposRoute

    companion object : Codec<ReposRoute> {
        override fun decode(json: Any?): ReposRoute {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "list" -> List
                else -> throw TandemException("ReposRoute has no case $name.")
            }
        }

        override fun encode(value: ReposRoute): Any {
            return when (value) {
                is List -> caseOf("list")
            }
        }
    }
}
