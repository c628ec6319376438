<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="54" android:viewportHeight="54">
    <group android:translateX="15" android:translateY="15">
        <path android:strokeColor="#ffffff" android:strokeWidth="2" android:strokeLineCap="round"
            android:strokeLineJoin="round" android:pathData="M4 4l5 3h6l5-3v9c0 4.5-3.6 7-8 7s-8-2.5-8-7zM9 12.5v.5M15 12.5v.5M11 16h2" />
    </group>
</vector>
