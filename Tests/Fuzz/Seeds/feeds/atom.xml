<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.com/a/"><title type="html">A &lt;b&gt;log&lt;/b&gt;</title>
<link rel="self" href="https://example.com/atom"/><author><name>Ann</name></author>
<entry><id>1</id><title>One</title><link href="one"/><link rel="enclosure" type="audio/mpeg" href="/1.mp3"/>
<category term="news"/><updated>2024-02-29T10:00:00Z</updated><summary>Two

lines</summary><content type="xhtml" xml:base="b/"><div><p class="x">Text<br/></p></div></content></entry></feed>
