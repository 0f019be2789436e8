<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/data">
    <file>names/tongues.ini</file>
    <file>rulesets/default.xml</file>
    <file>sample/armies.csv</file>
    <file>sample/burhs.geojson</file>
    <file>sample/characters.csv</file>
    <file>sample/neighbours.csv</file>
    <file>sample/realms.csv</file>
    <file>sample/relations.csv</file>
    <file>sample/scenery.geojson</file>
    <file>sample/shires.geojson</file>
    <file>sample/unit-templates.csv</file>
    <file>schemas/battle-report.xsd</file>
    <file>schemas/battle.xsd</file>
    <file>schemas/campaign.xsd</file>
    <file>schemas/event-report.xsd</file>
    <file>schemas/rule-types.xsd</file>
    <file>schemas/ruleset.xsd</file>
    <file>stylesheets/bbcode.xsl</file>
    <file>stylesheets/html.xsl</file>
    <file>stylesheets/layout.xsl</file>
    <file>stylesheets/markdown.xsl</file>
    <file>stylesheets/packet.css</file>
    <file>stylesheets/text.xsl</file>
  </gresource>
</gresources>
