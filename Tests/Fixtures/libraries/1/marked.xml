<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/"><channel><title>Canal News</title>
<item><title>A lock of 10&lt;sup&gt;6&lt;/sup&gt; litres</title><guid>1</guid>
<description><![CDATA[<p>It holds 10<sup>6</sup> litres of H<sub>2</sub>O, for <del>12</del> 9 pounds.</p>
<img src="https://canal.invalid/lock.png" alt="The upper gate" title="It leaks.">]]></description></item>
<item><description><![CDATA[No title, link or ID: the basin is 4 km<sup>2</sup>.]]></description></item>
<item><title>Fees &amp;rarrw; &amp;checkmark; paid</title><link>https://canal.invalid/fees</link>
<description><![CDATA[<math><msqrt><mn>2</mn></msqrt></math> each]]></description></item>
<item><title>Ducks &amp;bigstar; geese</title><description>With no link or ID &amp;bigstar; at all.</description></item>
<item><title>Four photos</title><guid>4</guid><description>From the towpath.</description>
<media:content url="https://canal.invalid/1.jpg" medium="image"/><media:content url="https://canal.invalid/2.jpg"/>
<enclosure url="https://canal.invalid/3.jpg"/><enclosure url="https://canal.invalid/4.jpg" type="image/jpeg"/></item>
<item><title>Episode seven</title><guid>5</guid><description>On weirs.</description>
<enclosure url="https://canal.invalid/7.mp3?a=1&amp;b=2" type="audio/mpeg" length="38200000"/></item>
</channel></rss>
