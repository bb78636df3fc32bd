<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>ttr-qt</name>
  <summary>Build railways across Europe</summary>
  <developer_name>$authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  $homepage
  <description>
    <p>
      Collect train cards, claim routes and complete your tickets. Play against bots, pass one computer round,
      or host a table that friends on your network find by themselves. Every draw can be checked afterwards.
    </p>
    <p>
      This is an unofficial fan work. Ticket to Ride: Europe is by Alan R. Moon and published by Days of Wonder;
      none of their art or text is used.
    </p>
  </description>
  <launchable type="desktop-id">ttr-qt.desktop</launchable>
  <provides>
    <binary>ttr-qt</binary>
    <mediatype>$mime</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
