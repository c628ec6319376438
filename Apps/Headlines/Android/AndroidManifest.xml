<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Many feeds, and readers on a home network, are served over plain HTTP. -->
    <application
        android:name=".HeadlinesApplication"
        android:enableOnBackInvokedCallback="true"
        android:label="Headlines"
        android:supportsRtl="true"
        android:theme="@style/Theme.Tandem"
        android:usesCleartextTraffic="true">
        <activity
            android:name=".HeadlinesActivity"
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
                <data android:scheme="headlines" />
            </intent-filter>
        </activity>
    </application>
</manifest>
