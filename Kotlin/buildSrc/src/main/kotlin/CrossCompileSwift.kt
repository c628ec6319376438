import org.gradle.api.DefaultTask
import org.gradle.api.file.DirectoryProperty
import org.gradle.api.file.RegularFileProperty
import org.gradle.api.provider.ListProperty
import org.gradle.api.provider.Property
import org.gradle.api.tasks.Input
import org.gradle.api.tasks.InputFile
import org.gradle.api.tasks.Internal
import org.gradle.api.tasks.OutputDirectory
import org.gradle.api.tasks.TaskAction
import org.gradle.api.tasks.UntrackedTask
import org.gradle.process.ExecOperations
import javax.inject.Inject

/** Builds a Swift package's dynamic library for each ABI, laid out as an AAR's `jniLibs`. */
@UntrackedTask(because = "SwiftPM knows best what has changed")
abstract class CrossCompileSwift : DefaultTask() {
    @get:InputFile
    abstract val script: RegularFileProperty

    @get:Internal
    abstract val swiftPackage: DirectoryProperty

    @get:Input
    abstract val product: Property<String>

    /** `debug` or `release`. */
    @get:Input
    abstract val configuration: Property<String>

    @get:Input
    abstract val abis: ListProperty<String>

    @get:Internal
    abstract val ndk: DirectoryProperty

    @get:OutputDirectory
    abstract val output: DirectoryProperty

    @get:Inject
    abstract val processes: ExecOperations

    @TaskAction
    fun build() {
        for (abi in abis.get()) {
            val folder = output.get().dir(abi).asFile
            processes.exec {
                workingDir(swiftPackage.get().asFile)
                environment("ANDROID_NDK_HOME", ndk.get().asFile)
                commandLine(script.get().asFile, product.get(), configuration.get(), abi, folder)
            }
        }
    }
}
