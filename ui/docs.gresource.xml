<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/banneret/Banneret/docs">
    <file>README.md</file>
    <file>architecture.md</file>
    <file>battles.md</file>
    <file>calendars.md</file>
    <file>cli.md</file>
    <file>first-campaign.md</file>
    <file>forum.md</file>
    <file>imports.md</file>
    <file>install.md</file>
    <file>map.md</file>
    <file>maps.md</file>
    <file>performance.md</file>
    <file>pictures/first-forces.png</file>
    <file>pictures/first-result.png</file>
    <file>pictures/first-world.png</file>
    <file>reports.md</file>
    <file>rules.md</file>
    <file>safety.md</file>
    <file>war-window.md</file>
    <file>war.md</file>
    <file>window.md</file>
    <file>workbooks.md</file>
  </gresource>
</gresources>
