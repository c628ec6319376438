plugins {
    id("com.android.application") version "8.13.0"
    id("org.jetbrains.kotlin.android") version "2.2.21"
    id("org.jetbrains.kotlin.plugin.compose") version "2.2.21"
}

android {
    namespace = "com.example.repos"
    compileSdk = 36
    ndkVersion = "27.3.13750724"
    defaultConfig.minSdk = 28
    defaultConfig.targetSdk = 36
    buildFeatures.compose = true
    sourceSets.getByName("main") {
        manifest.srcFile("AndroidManifest.xml")
        java.setSrcDirs(listOf("src", "generated"))
        jniLibs.setSrcDirs(listOf("../.build/jniLibs"))
    }
}

kotlin {
    jvmToolchain(17)
}

dependencies {
    implementation("tandem:compose")
}
