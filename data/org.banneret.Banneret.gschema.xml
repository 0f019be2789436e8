<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="banneret">
  <schema id="org.banneret.Banneret" path="/org/banneret/Banneret/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Width of a new window</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the sidebar is shown</summary>
    </key>
    <key name="show-panel" type="b">
      <default>true</default>
      <summary>Whether the side panel is shown</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="default"/>
        <choice value="force-light"/>
        <choice value="force-dark"/>
      </choices>
      <default>'default'</default>
      <summary>Light, dark or system style</summary>
    </key>
    <key name="campaigns-folder" type="s">
      <default>''</default>
      <summary>Folder of the most recently created campaign</summary>
    </key>
  </schema>
</schemalist>
