package tandem.android

import android.content.Context
import android.security.keystore.KeyGenParameterSpec
import android.security.keystore.KeyProperties
import android.util.AtomicFile
import androidx.compose.runtime.key
import tandem.runtime.Secret
import tandem.runtime.SecretStore
import java.io.File
import java.io.FileNotFoundException
import java.security.KeyStore
import java.security.MessageDigest
import java.util.Base64
import javax.crypto.AEADBadTagException
import javax.crypto.Cipher
import javax.crypto.KeyGenerator
import javax.crypto.SecretKey
import javax.crypto.spec.GCMParameterSpec

/**
 * Encrypts each secret with an AES key that never leaves the Android Keystore, into a file that is never backed up.
 *
 * If the system has lost the key, the secret reads as missing, so that the user is asked for it again.
 */
class KeystoreSecretStore(context: Context) : SecretStore {
    private val folder = File(context.noBackupFilesDir, "tandem-secrets")

    @Synchronized
    override fun read(name: String): Secret? {
        val bytes = try {
            file(name).readFully()
        } catch (_: FileNotFoundException) {
            return null
        }
        val cipher = Cipher.getInstance(TRANSFORMATION)
        cipher.init(Cipher.DECRYPT_MODE, key(), GCMParameterSpec(TAG_BITS, bytes, 0, NONCE_BYTES))
        cipher.updateAAD(name.toByteArray())
        return try {
            Secret(String(cipher.doFinal(bytes, NONCE_BYTES, bytes.size - NONCE_BYTES)))
        } catch (_: AEADBadTagException) {
            null
        }
    }

    @Synchronized
    override fun write(name: String, secret: Secret?) {
        val file = file(name)
        if (secret == null) return file.delete()
        val cipher = Cipher.getInstance(TRANSFORMATION)
        cipher.init(Cipher.ENCRYPT_MODE, key())
        cipher.updateAAD(name.toByteArray())
        val bytes = cipher.iv + cipher.doFinal(secret.reveal().toByteArray())
        folder.mkdirs()
        val stream = file.startWrite()
        runCatching { stream.write(bytes) }.onFailure { file.failWrite(stream) }.getOrThrow()
        file.finishWrite(stream)
    }

    // A name may hold any text, such as a feed's address.
    private fun file(name: String): AtomicFile {
        val digest = MessageDigest.getInstance("SHA-256").digest(name.toByteArray())
        return AtomicFile(File(folder, Base64.getUrlEncoder().encodeToString(digest)))
    }

    private fun key(): SecretKey {
        val existing = KeyStore.getInstance(PROVIDER).apply { load(null) }.getKey(ALIAS, null)
        if (existing is SecretKey) return existing
        val spec = KeyGenParameterSpec.Builder(ALIAS, KeyProperties.PURPOSE_ENCRYPT or KeyProperties.PURPOSE_DECRYPT)
            .setBlockModes(KeyProperties.BLOCK_MODE_GCM)
            .setEncryptionPaddings(KeyProperties.ENCRYPTION_PADDING_NONE)
            .setKeySize(256)
            .build()
        return KeyGenerator.getInstance(KeyProperties.KEY_ALGORITHM_AES, PROVIDER).apply { init(spec) }.generateKey()
    }

    private companion object {
        const val PROVIDER = "AndroidKeyStore"
        const val ALIAS = "tandem.secrets"
        const val TRANSFORMATION = "AES/GCM/NoPadding"
        const val NONCE_BYTES = 12
        const val TAG_BITS = 128
    }
}
