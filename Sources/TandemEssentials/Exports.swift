// Off Apple's systems, one `import Foundation` anywhere in a program links ICU, which is 40 MB.
#if canImport(FoundationEssentials)
    @_exported import Dispatch
    @_exported import FoundationEssentials
#else
    @_exported import Foundation
#endif

#if canImport(Android)
    @_exported import Android
#elseif canImport(Glibc)
    @_exported import Glibc
#endif
