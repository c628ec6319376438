// Compared with Chaquopy's stubs of API 35, which are generated from the binaries and give no dependable nullability.
package android.security.keystore

import tandem.standins.stub
import java.security.spec.AlgorithmParameterSpec

interface KeyGenParameterSpec : AlgorithmParameterSpec {
    class Builder(keystoreAlias: String, purposes: Int) {
        external fun setBlockModes(vararg blockModes: String): Builder
        external fun setEncryptionPaddings(vararg paddings: String): Builder
        external fun setKeySize(keySize: Int): Builder
        external fun build(): KeyGenParameterSpec
    }
}
object KeyProperties {
    val PURPOSE_ENCRYPT: Int = stub()
    val PURPOSE_DECRYPT: Int = stub()
    val BLOCK_MODE_GCM: String = stub()
    val ENCRYPTION_PADDING_NONE: String = stub()
    val KEY_ALGORITHM_AES: String = stub()
}
