// Generated from Swift by `swift package generate-kotlin`. Do not edit.

let bindingsFingerprint = "966e79776ef55501"
