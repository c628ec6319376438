// Compared with androidx's API file of 1.8.0-beta01.
package androidx.compose.ui.text.intl

class LocaleList(languageTags: String)
