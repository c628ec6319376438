<?xml version="1.0" encoding="utf-8"?>
<!-- The cloud takes 25 MB or nothing, so it gets only the snapshots, from which the library is rebuilt. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="tandem/snapshots" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="tandem" />
        <exclude domain="file" path="tandem/pictures" />
        <exclude domain="file" path="tandem/transfers" />
    </device-transfer>
</data-extraction-rules>
