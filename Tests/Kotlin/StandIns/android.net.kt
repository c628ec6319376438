package android.net

import android.os.Handler

abstract class Uri(val scheme: String?) {
    companion object {
        external fun parse(uriString: String): Uri
    }
}
interface Network
abstract class ConnectivityManager(val activeNetwork: Network?) {
    open class NetworkCallback {
        open external fun onAvailable(network: Network)
        open external fun onLost(network: Network)
    }
    external fun registerDefaultNetworkCallback(networkCallback: NetworkCallback, handler: Handler)
    external fun unregisterNetworkCallback(networkCallback: NetworkCallback)
}
