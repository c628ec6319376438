// An AAR of one app's engine: `headlines-engine` holds the Swift product HeadlinesJNI and its generated bindings.

import com.android.build.api.variant.LibraryAndroidComponentsExtension

plugins {
    id("tandem.library")
}

dependencies {
    "api"(project(":runtime"))
}

val library = project.name.removeSuffix("-engine").replaceFirstChar(Char::uppercase) + "JNI"

val androidBuild = extensions.getByType<LibraryAndroidComponentsExtension>()

androidBuild.onVariants { variant ->
    val task = tasks.register<CrossCompileSwift>("crossCompileSwift${variant.name.replaceFirstChar(Char::uppercase)}") {
        script.set(rootDir.resolve("native/cross-compile"))
        swiftPackage.set(rootDir.parentFile)
        product.set(library)
        configuration.set(variant.name)
        abis.set(ABIS)
        ndk.set(androidBuild.sdkComponents.ndkDirectory)
    }
    variant.sources.jniLibs?.addGeneratedSourceDirectory(task, CrossCompileSwift::output)
}
