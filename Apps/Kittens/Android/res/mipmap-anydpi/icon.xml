<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background><color android:color="#26242b" /></background>
    <foreground android:drawable="@drawable/icon_drawing" />
    <monochrome android:drawable="@drawable/icon_drawing" />
</adaptive-icon>
