package tandem.runtime

import java.util.concurrent.ConcurrentHashMap

/** A key, token or password. It never prints, and neither does an Intent that holds it. */
class Secret(private val value: String) {
    /** The text, for the moment of sending or storing it safely. */
    fun reveal() = value

    override fun toString() = "<secret>"

    override fun equals(other: Any?) = other is Secret && other.value == value

    override fun hashCode() = value.hashCode()
}

/** Where an engine's keys and passwords are kept. It is called on background threads, and may block. */
interface SecretStore {
    /** The secret saved under [name], or null if there is none. */
    fun read(name: String): Secret?

    /** Saves [secret] under [name], whole or not at all. Null removes what is there. */
    fun write(name: String, secret: Secret?)
}

/** Keeps secrets for as long as this object lives. On Android, use `KeystoreSecretStore`. */
class InMemorySecretStore : SecretStore {
    private val secrets = ConcurrentHashMap<String, Secret>()

    override fun read(name: String) = secrets[name]

    override fun write(name: String, secret: Secret?) {
        if (secret == null) secrets.remove(name) else secrets[name] = secret
    }
}
