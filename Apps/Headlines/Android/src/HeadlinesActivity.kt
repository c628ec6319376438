package tandem.headlines

import android.app.Application
import android.os.Bundle
import androidx.activity.ComponentActivity
import tandem.android.EngineOwner
import tandem.android.openEngine
import tandem.android.scheduleBackgroundWork
import tandem.compose.setTandemContent

/** Holds the engine for the life of the process. */
class HeadlinesApplication : Application(), EngineOwner {
    override val engine by lazy { openEngine("HeadlinesJNI", HeadlinesBindings) }

    override fun onCreate() {
        super.onCreate()
        scheduleBackgroundWork()
    }
}

/** The app's one activity. */
class HeadlinesActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setTandemContent((application as HeadlinesApplication).engine, columns = 3) { screen ->
            when (screen) {
                is SidebarScreen -> SidebarView(screen)
                is TimelineScreen -> TimelineView(screen)
                is SearchScreen -> SearchView(screen)
                is ArticleScreen -> ArticleView(screen)
                is AddFeedScreen -> AddFeedView(screen)
                is FeedPasswordScreen -> FeedPasswordView(screen)
                is FeedScreen -> FeedView(screen)
                is SettingsScreen -> SettingsView(screen)
                is SignInScreen -> SignInView(screen)
                is GoToScreen -> GoToView(screen)
                is FolderScreen -> FolderView(screen)
                is FeedCareScreen -> FeedCareView(screen)
                is AboutScreen -> AboutView(screen)
            }
        }
    }
}
