// Generated from Swift by `swift package generate-kotlin`. Do not edit.

let bindingsFingerprint = "834912651780a839"
