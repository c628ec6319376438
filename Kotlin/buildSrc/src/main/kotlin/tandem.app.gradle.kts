plugins {
    id("com.android.application")
    id("org.jetbrains.kotlin.android")
    id("org.jetbrains.kotlin.plugin.compose")
}

android {
    namespace = "tandem.${project.name}"
    applyConventions()
    buildFeatures.compose = true
    defaultConfig {
        targetSdk = NEWEST_ANDROID
        versionCode = 1
        versionName = "1.0"
        ndk.abiFilters += ABIS
    }
    buildTypes.getByName("release") {
        isMinifyEnabled = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"))
    }
}

kotlin {
    jvmToolchain(17)
}

dependencies {
    "implementation"(project(":compose"))
    "implementation"(project(":${project.name}-engine"))
}
