<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pathcrawl">
    <comment>Pathcrawl campaign</comment>
    <sub-class-of type="application/json"/>
    <icon name="pathcrawl"/>
    <glob pattern="*.pathcrawl"/>
    <magic priority="60">
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;pathcrawl&quot;"/>
    </magic>
  </mime-type>
</mime-info>
