<?xml version="1.0" encoding="utf-8"?>
<!-- Photos are fetched again. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="file" path="tandem/photos" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="file" path="tandem/photos" />
    </device-transfer>
</data-extraction-rules>
