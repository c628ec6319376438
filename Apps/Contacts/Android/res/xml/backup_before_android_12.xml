<?xml version="1.0" encoding="utf-8"?>
<full-backup-content>
    <exclude domain="file" path="tandem/photos" />
</full-backup-content>
