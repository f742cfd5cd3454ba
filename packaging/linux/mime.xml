<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pokerdesk-match">
    <comment>Big 2 match</comment>
    <sub-class-of type="application/json"/>
    <icon name="pokerdesk"/>
    <glob pattern="*.big2"/>
  </mime-type>
</mime-info>
