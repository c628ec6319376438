pluginManagement {
    repositories {
        google()
        mavenCentral()
        gradlePluginPortal()
    }
}

dependencyResolutionManagement {
    repositories {
        google()
        mavenCentral()
    }
}

includeBuild(providers.environmentVariable("TANDEM").get() + "/Kotlin") {
    dependencySubstitution { substitute(module("tandem:compose")).using(project(":compose")) }
}
