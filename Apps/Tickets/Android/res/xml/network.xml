<?xml version="1.0" encoding="utf-8"?>
<!-- A server of one's own may have a certificate from the user's own authority. -->
<network-security-config>
    <base-config cleartextTrafficPermitted="false">
        <trust-anchors>
            <certificates src="system" />
            <certificates src="user" />
        </trust-anchors>
    </base-config>
</network-security-config>
