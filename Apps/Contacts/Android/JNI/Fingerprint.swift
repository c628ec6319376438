// Generated from Swift by `swift package generate-kotlin`. Do not edit.

let bindingsFingerprint = "4c55884590def582"
