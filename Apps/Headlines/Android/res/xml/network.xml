<?xml version="1.0" encoding="utf-8"?>
<!-- Many feeds are served over plain HTTP, and a reader at home may have a certificate from the user's own authority. -->
<network-security-config>
    <base-config cleartextTrafficPermitted="true">
        <trust-anchors>
            <certificates src="system" />
            <certificates src="user" />
        </trust-anchors>
    </base-config>
</network-security-config>
