plugins {
    id("com.android.library")
    id("org.jetbrains.kotlin.android")
}

android {
    namespace = "tandem.${project.name.replace('-', '.')}"
    applyConventions()
}

kotlin {
    jvmToolchain(17)
}
