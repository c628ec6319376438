plugins {
    id("tandem.library")
    id("org.jetbrains.kotlin.plugin.compose")
}

android {
    buildFeatures.compose = true
    sourceSets.getByName("main").res.setSrcDirs(listOf("res"))
}

dependencies {
    api(project(":android"))
    api(platform("androidx.compose:compose-bom:2024.09.00"))
    api("androidx.activity:activity-compose:1.10.1")
    api("androidx.compose.foundation:foundation")
    api("androidx.compose.material3:material3")
    api("androidx.compose.material:material-icons-extended")
}
