<!DOCTYPE rss [<!ENTITY site "Example &eacute;">]>
<rss xmlns:media="http://search.yahoo.com/mrss/" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel>
<title>&site;</title><link>https://example.com/</link><item><guid>https://example.com/1</guid>
<author>ann@example.com (Ann)</author><dc:creator>Bo &lt;bo@example.com&gt;</dc:creator><category>A</category>
<description><![CDATA[<p>Text</p>]]></description><enclosure url=a.png type="image/png"/>
<media:group><media:content url="v.mp4" medium="video"/><media:thumbnail url="t.jpg" width="9"/></media:group>
</item></channel></rss>
