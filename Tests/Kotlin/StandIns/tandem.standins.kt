package tandem.standins

/**
 * This folder declares just the parts of Android and Jetpack that the views use, so that they can be type-checked
 * without the SDK. None of it runs. `vararg more: Omitted` stands where real parameters are left out, so that those
 * after it must be passed by name, as they must against the real signature.
 */
class Omitted
external fun <T> stub(): T
