package tandem.tickets

import android.app.Application
import android.os.Bundle
import androidx.activity.ComponentActivity
import tandem.android.EngineOwner
import tandem.android.openEngine
import tandem.android.scheduleBackgroundWork
import tandem.compose.setTandemContent

/** Holds the engine for the life of the process. */
class TicketsApplication : Application(), EngineOwner {
    override val engine by lazy { openEngine("TicketsJNI", TicketsBindings) }

    override fun onCreate() {
        super.onCreate()
        scheduleBackgroundWork()
    }
}

/** The app's one activity. */
class TicketsActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setTandemContent((application as TicketsApplication).engine) { screen ->
            when (screen) {
                is SignInScreen -> SignInView(screen)
                is TicketsScreen -> TicketsView(screen)
                is TicketScreen -> TicketView(screen)
                is EditorScreen -> EditorView(screen)
                is WaitingScreen -> WaitingView(screen)
            }
        }
    }
}
