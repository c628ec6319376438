package tandem.contacts

import android.app.Application
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.People
import androidx.compose.material.icons.filled.Star
import tandem.android.EngineOwner
import tandem.android.openEngine
import tandem.android.scheduleBackgroundWork
import tandem.compose.setTandemContent

/** Holds the engine for the life of the process. */
class ContactsApplication : Application(), EngineOwner {
    override val engine by lazy { openEngine("ContactsJNI", ContactsBindings) }

    override fun onCreate() {
        super.onCreate()
        scheduleBackgroundWork()
    }
}

/** The app's one activity. */
class ContactsActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val engine = (application as ContactsApplication).engine
        val tabIcon = { symbol: String -> if (symbol == "star") Icons.Filled.Star else Icons.Filled.People }
        setTandemContent(engine, tabIcon, columns = 2) { screen ->
            when (screen) {
                is PeopleScreen -> PeopleView(screen)
                is PersonScreen -> PersonView(screen)
            }
        }
    }
}
