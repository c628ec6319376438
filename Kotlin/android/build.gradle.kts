plugins {
    id("tandem.library")
}

dependencies {
    api(project(":runtime"))
    api("androidx.activity:activity:1.10.1")
    api("androidx.browser:browser:1.8.0")
    api("androidx.core:core:1.16.0")
    api("androidx.lifecycle:lifecycle-runtime-ktx:2.9.2")
    api("androidx.work:work-runtime:2.10.2")
}
