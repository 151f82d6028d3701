<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scree">
    <comment>Scree world</comment>
    <icon name="scree"/>
    <magic priority="50">
      <match type="string" offset="0" value="\x89SCREE\n"/>
    </magic>
    <glob pattern="*.scree"/>
  </mime-type>
</mime-info>
