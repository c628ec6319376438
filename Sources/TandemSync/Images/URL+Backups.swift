import TandemEssentials

#if canImport(UIKit)
    import Foundation
#endif

extension URL {
    /// Keeps a folder out of an iPhone's backups. The system's own folder for caches would do so too, but may be
    /// emptied just before a flight. On Android, an app's manifest says what is backed up.
    func excludeFromDeviceBackups() throws {
        #if canImport(UIKit)
            var folder = self
            var values = URLResourceValues()
            values.isExcludedFromBackup = true
            try folder.setResourceValues(values)
        #endif
    }
}
