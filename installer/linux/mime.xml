<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime">
    <comment>ttr-qt game</comment>
    <icon name="ttr-qt"/>
    <glob pattern="*.ttr"/>
    <magic>
      <match type="string" offset="0" value="TTRQT\r\n\x1a"/>
    </magic>
  </mime-type>
</mime-info>
