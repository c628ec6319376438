// Generated from Swift by `swift package generate-kotlin`. Do not edit.

let bindingsFingerprint = "511ba52236efed7a"
