package tandem.android

import android.content.Intent
import android.net.ConnectivityManager
import android.net.Network
import android.net.Uri
import android.os.Bundle
import android.os.Handler
import android.os.Looper
import androidx.activity.ComponentActivity
import androidx.lifecycle.DefaultLifecycleObserver
import androidx.lifecycle.LifecycleOwner
import androidx.lifecycle.ViewModel
import androidx.lifecycle.ViewModelProvider
import tandem.runtime.AnyStore
import tandem.runtime.Engine
import tandem.runtime.Navigation

private const val SAVED_KEY = "tandem.navigation"

/**
 * This activity's navigation. Call it once in `onCreate`, after `super.onCreate`.
 *
 * The navigation survives rotation, is restored after process death, and closes when the activity finishes. It hears
 * of deep links, the connection and the foreground. A text that another app shares opens the link `/share?text=…`.
 */
fun <S : AnyStore, R> ComponentActivity.retainNavigation(engine: Engine<S, R>): Navigation<S, R> {
    val holder = ViewModelProvider(this)[NavigationHolder::class.java]
    val saved = savedStateRegistry.consumeRestoredStateForKey(SAVED_KEY)?.getString(SAVED_KEY)

    @Suppress("UNCHECKED_CAST")
    val navigation = holder.navigation as Navigation<S, R>? ?: engine.openNavigation(saved).also {
        holder.navigation = it
        // A restored activity still has the link that began it, which the user may have left long ago.
        if (saved == null) it.open(intent.link ?: "/")
    }
    savedStateRegistry.registerSavedStateProvider(SAVED_KEY) {
        Bundle().apply { putString(SAVED_KEY, navigation.save()) }
    }
    addOnNewIntentListener { new -> new.link?.let { navigation.open(it) } }
    lifecycle.addObserver(DeviceSignals(this, engine, navigation))
    return navigation
}

private val Intent.link: String?
    get() = when (action) {
        Intent.ACTION_SEND -> "/share?text=" + Uri.encode(getCharSequenceExtra(Intent.EXTRA_TEXT)?.toString().orEmpty())
        else -> dataString
    }

internal class NavigationHolder : ViewModel() {
    var navigation: Navigation<*, *>? = null

    override fun onCleared() {
        navigation?.close()
    }
}

private class DeviceSignals(
    private val activity: ComponentActivity,
    private val engine: Engine<*, *>,
    private val navigation: Navigation<*, *>,
) : DefaultLifecycleObserver {
    private val connectivity = activity.getSystemService(ConnectivityManager::class.java)
    private val callback = object : MeterCallback(engine) {
        override fun onAvailable(network: Network) = navigation.setOnline(true)

        override fun onLost(network: Network) = navigation.setOnline(false)
    }

    override fun onStart(owner: LifecycleOwner) {
        // The callback says nothing while there is no network at all.
        navigation.setOnline(connectivity.activeNetwork != null)
        engine.setMetered(activity.isOnMeteredNetwork)
        connectivity.registerDefaultNetworkCallback(callback, Handler(Looper.getMainLooper()))
        navigation.setForeground(true)
    }

    override fun onStop(owner: LifecycleOwner) {
        connectivity.unregisterNetworkCallback(callback)
        if (activity.isChangingConfigurations) return
        navigation.setForeground(false)
        activity.finishWorkAfterLeaving()
    }
}
