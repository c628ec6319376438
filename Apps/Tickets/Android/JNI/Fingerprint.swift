// Generated from Swift by `swift package generate-kotlin`. Do not edit.

let bindingsFingerprint = "40131dc13988735b"
