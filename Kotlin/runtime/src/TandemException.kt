package tandem.runtime

/** The engine refused something, or a message was malformed. The text is fit to log: it never holds a secret. */
class TandemException(message: String) : RuntimeException(message)
