plugins {
    id("com.android.application")
    id("org.jetbrains.kotlin.android")
    id("org.jetbrains.kotlin.plugin.compose")
}

// Whoever ships an app sets these outside the repository. See docs/android.md.
fun setting(name: String): String? = providers.gradleProperty("tandem.$name").orNull

android {
    namespace = "tandem.${project.name}"
    applyConventions()
    buildFeatures.compose = true
    defaultConfig {
        applicationId = "${setting("idPrefix") ?: "tandem"}.${project.name}"
        targetSdk = NEWEST_ANDROID
        versionCode = setting("versionCode")?.toInt() ?: 1
        versionName = setting("versionName") ?: "0.1.0"
        ndk.abiFilters += ABIS
    }
    val uploadKey = setting("keystore")?.let { path ->
        signingConfigs.create("upload") {
            storeFile = file(path)
            storePassword = setting("keystorePassword")
            keyAlias = setting("keyAlias")
            keyPassword = setting("keyPassword") ?: storePassword
        }
    }
    val release = buildTypes.getByName("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"))
        // A bundle carries the symbols for the store's crash reports, and devices get the stripped library.
        ndk.debugSymbolLevel = "SYMBOL_TABLE"
        signingConfig = uploadKey
    }
    // The release, on the embedded sample. It needs no key, and installs beside the real app.
    val debugKey = signingConfigs.getByName("debug")
    buildTypes.create("sample") {
        initWith(release)
        applicationIdSuffix = ".sample"
        matchingFallbacks += "release"
        signingConfig = debugKey
    }
}

kotlin {
    jvmToolchain(17)
}

dependencies {
    "implementation"(project(":compose"))
    "implementation"(project(":${project.name}-engine"))
}
