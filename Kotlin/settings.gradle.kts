dependencyResolutionManagement {
    repositories {
        google()
        mavenCentral()
    }
}

rootProject.name = "Tandem"

include(":runtime", ":android", ":compose")

for (app in listOf("Headlines", "Contacts", "Kittens", "Tickets")) {
    val name = app.lowercase()
    include(":$name", ":$name-engine")
    project(":$name").projectDir = file("../Apps/$app/Android")
    project(":$name-engine").projectDir = file("../Apps/$app/Android/engine")
}
