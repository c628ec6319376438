// Compared with Chaquopy's stubs of API 35 or 36, which are generated from the binaries and give no dependable
// nullability.
package android.net

import android.os.Handler
import tandem.standins.stub

abstract class Uri(val scheme: String?) {
    companion object {
        external fun encode(s: String): String
        external fun parse(uriString: String): Uri
    }
}
interface Network
abstract class ConnectivityManager(val activeNetwork: Network?, val isActiveNetworkMetered: Boolean) {
    open class NetworkCallback {
        open external fun onAvailable(network: Network)
        open external fun onCapabilitiesChanged(network: Network, networkCapabilities: NetworkCapabilities)
        open external fun onLost(network: Network)
    }
    external fun registerDefaultNetworkCallback(networkCallback: NetworkCallback, handler: Handler)
    external fun unregisterNetworkCallback(networkCallback: NetworkCallback)
}

class NetworkCapabilities {
    external fun hasCapability(capability: Int): Boolean
    companion object {
        val NET_CAPABILITY_NOT_METERED: Int = stub()
    }
}
