<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.biotope.Biotope</id>
  <name>Biotope</name>
  <summary>Laboratory for artificial life on a grid</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>
      Watch genomes evolve, mammals compete with amoebas, and ecosystems of your own design rise and fall. Paint the
      world, change its rules while it runs, go back in time and compare two futures, or repeat a run over many seeds to
      see whether its outcome was luck. Further rule sets drop in as plugins.
    </p>
  </description>
  <launchable type="desktop-id">org.biotope.Biotope.desktop</launchable>
  <provides>
    <binary>biotope</binary>
    <binary>biotope-dashboard</binary>
    <mediatype>application/x-biotope-run</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
