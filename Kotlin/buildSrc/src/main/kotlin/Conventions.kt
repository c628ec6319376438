import com.android.build.api.dsl.CommonExtension
import org.gradle.api.JavaVersion

/** The oldest Android that the Swift SDK for Android builds for. */
const val OLDEST_ANDROID = 28

const val NEWEST_ANDROID = 35

/** Swift's `Int` is Kotlin's `Long`, so only 64-bit devices are supported. */
val ABIS = listOf("arm64-v8a", "x86_64")

/** Settings that every module shares. A module keeps its manifest beside its build file, and its code in `src`. */
fun CommonExtension<*, *, *, *, *, *>.applyConventions() {
    compileSdk = NEWEST_ANDROID
    defaultConfig.minSdk = OLDEST_ANDROID
    compileOptions.sourceCompatibility = JavaVersion.VERSION_17
    compileOptions.targetCompatibility = JavaVersion.VERSION_17
    val main = sourceSets.getByName("main")
    main.manifest.srcFile("AndroidManifest.xml")
    main.java.setSrcDirs(listOf("src", "generated"))
}
