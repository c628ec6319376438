<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="54" android:viewportHeight="54">
    <group android:translateX="15" android:translateY="15">
        <path android:strokeColor="#ffffff" android:strokeWidth="2" android:strokeLineCap="round"
            android:strokeLineJoin="round" android:pathData="M4 6h16v4a2 2 0 0 0 0 4v4H4v-4a2 2 0 0 0 0-4zM14 6v12" />
    </group>
</vector>
