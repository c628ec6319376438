<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application
        android:name=".ContactsApplication"
        android:dataExtractionRules="@xml/backup"
        android:enableOnBackInvokedCallback="true"
        android:fullBackupContent="@xml/backup_before_android_12"
        android:icon="@mipmap/icon"
        android:label="Contacts"
        android:supportsRtl="true"
        android:theme="@style/Theme.Tandem">
        <activity
            android:name=".ContactsActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="contacts" />
            </intent-filter>
        </activity>
    </application>
</manifest>
