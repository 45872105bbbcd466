<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-biotope-run">
    <comment>Biotope saved run</comment>
    <icon name="biotope"/>
    <magic><match type="string" offset="0" value="\x89BIOTOPE"/></magic>
    <glob pattern="*.biotope"/>
  </mime-type>
</mime-info>
