package tandem.contacts

import android.app.Application
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.People
import androidx.compose.material.icons.filled.Star
import tandem.android.openEngine
import tandem.compose.setTandemContent

/** Holds the engine for the life of the process. */
class ContactsApplication : Application() {
    val engine by lazy { openEngine("ContactsJNI", ContactsBindings) }
}

/** The app's one activity. */
class ContactsActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val engine = (application as ContactsApplication).engine
        setTandemContent(engine, tabIcon = { if (it == "star") Icons.Filled.Star else Icons.Filled.People }) { screen ->
            when (screen) {
                is PeopleScreen -> PeopleView(screen)
                is PersonScreen -> PersonView(screen)
            }
        }
    }
}
