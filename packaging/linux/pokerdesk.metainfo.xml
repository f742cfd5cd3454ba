<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.pokerdesk.pokerdesk</id>
  <name>pokerdesk</name>
  <summary>Name and compare poker hands, and play Big 2</summary>
  <!-- AppStream requires this. It covers this file alone, not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Play Big 2, also known as Pusoy Dos, by your own house rules, with friends at one screen or
      against bots of four levels. A coach gives hints and reviews your deals.
    </p>
    <p>
      Pick or type poker hands to see their names, which one wins and why, and their exact chances.
      Everything works offline.
    </p>
  </description>
  <launchable type="desktop-id">pokerdesk.desktop</launchable>
  <provides>
    <binary>pokerdesk</binary>
    <mediatype>application/x-pokerdesk-match</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
