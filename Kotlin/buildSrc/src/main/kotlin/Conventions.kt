import com.android.build.api.dsl.CommonExtension
import org.gradle.api.JavaVersion

/** The oldest Android that the Swift SDK for Android builds for. */
const val OLDEST_ANDROID = 28

const val NEWEST_ANDROID = 36

/** Release 27d. Gradle strips native libraries with it, and packs them whole if it is not installed. */
const val NDK_VERSION = "27.3.13750724"

/** Swift's `Int` is Kotlin's `Long`, so only 64-bit devices are supported. */
val ABIS = listOf("arm64-v8a", "x86_64")

/** Settings that every module shares. Its manifest, `src` and `res` are beside a module's build file. */
fun CommonExtension<*, *, *, *, *, *>.applyConventions() {
    compileSdk = NEWEST_ANDROID
    ndkVersion = NDK_VERSION
    defaultConfig.minSdk = OLDEST_ANDROID
    compileOptions.sourceCompatibility = JavaVersion.VERSION_17
    compileOptions.targetCompatibility = JavaVersion.VERSION_17
    val main = sourceSets.getByName("main")
    main.manifest.srcFile("AndroidManifest.xml")
    main.java.setSrcDirs(listOf("src", "generated"))
    main.res.setSrcDirs(listOf("res"))
}
