package com.example.repos

import android.app.Application
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.compose.material3.ListItem
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import com.example.repos.RepoListScreen.Intent
import tandem.android.openEngine
import tandem.compose.LiveListView
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.compose.setTandemContent

/** Holds the engine for the life of the process. */
class ReposApplication : Application() {
    val engine by lazy { openEngine("ReposJNI", ReposBindings) }
}

/** The app's one activity. */
class ReposActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setTandemContent((application as ReposApplication).engine) { screen ->
            when (screen) {
                is RepoListScreen -> RepoListView(screen)
            }
        }
    }
}

@Composable
private fun RepoListView(screen: RepoListScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(screen, "Repos") {
        LiveListView(state.list, { screen.send(Intent.List(it)) }, empty = { Notice("No repositories") }) { row ->
            ListItem(headlineContent = { Text(row.title) }, supportingContent = { Text(row.subtitle) })
        }
    }
}
