plugins {
    id("tandem.library")
    id("org.jetbrains.kotlin.plugin.compose")
}

android {
    buildFeatures.compose = true
}

dependencies {
    api(project(":android"))
    api(platform("androidx.compose:compose-bom:2025.06.01"))
    api("androidx.activity:activity-compose:1.10.1")
    api("androidx.compose.foundation:foundation")
    api("androidx.compose.material3:material3")
    api("androidx.compose.material:material-icons-extended")
}
