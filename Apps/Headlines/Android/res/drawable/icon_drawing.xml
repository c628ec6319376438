<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="54" android:viewportHeight="54">
    <group android:translateX="15" android:translateY="15">
        <path android:strokeColor="#ffffff" android:strokeWidth="2" android:strokeLineCap="round"
            android:strokeLineJoin="round" android:pathData="M7 17V5h13v12a2 2 0 0 1-2 2H5.5A1.5 1.5 0 0 1 4 17.5V10h3M10.5 9h6M10.5 12.5h6M10.5 15.5h3" />
    </group>
</vector>
