<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="54" android:viewportHeight="54">
    <group android:translateX="15" android:translateY="15">
        <path android:strokeColor="#ffffff" android:strokeWidth="2" android:strokeLineCap="round"
            android:strokeLineJoin="round" android:pathData="M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c.8-3.4 3.7-5 7.5-5s6.7 1.6 7.5 5" />
    </group>
</vector>
