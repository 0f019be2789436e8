<?xml version="1.0" encoding="UTF-8"?>
<!-- A domain game for the ratings system. The prices, the tax, the upkeep and the events are
     Banneret's own. -->
<preset version="1" name="Domain game" system="ratings" clock="table" distance-unit="miles">
  <calendar>birthright</calendar>
  <ruleset version="1">
    <unit-kinds>
      <row key="foot" rating="1"/>
      <row key="archers" label="Archers" rating="1"/>
      <row key="pikes" label="Pikes" rating="1"/>
      <row key="weak-monster" rating="1"/>
      <row key="mounted" rating="2" mounted="true"/>
      <row key="elite-foot" rating="2"/>
      <row key="strong-monster" rating="2"/>
      <row key="unique-mounted" rating="3" mounted="true"/>
      <row key="very-strong-monster" rating="3"/>
      <row key="very-powerful-monster" rating="4" means="true"/>
      <row key="artillery" rating="3" castle-only="true" means="true"/>
    </unit-kinds>
    <ranks>
      <row key="regent" label="Regent" bonus="3" assassinated="-5"/>
      <row key="duke" label="Duke" bonus="2" assassinated="-3"/>
      <row key="lord" bonus="2" assassinated="-3"/>
      <row key="marshal" label="Marshal" bonus="2" assassinated="-3"/>
      <row key="lieutenant" label="Lieutenant" bonus="1" assassinated="-2"/>
      <row key="knight" label="Knight" bonus="1" assassinated="-1"/>
    </ranks>
    <levy men-per-county="200"/>
    <money currency="gold bars"/>
    <settlement-types>
      <row key="village" level="0" garrison="0" loot="0"/>
      <row key="minor-settlement" level="2" garrison="0" loot="0"/>
      <row key="minor-city" level="4" garrison="200" loot="1"/>
      <row key="capital-city" level="6" garrison="400" loot="2"/>
    </settlement-types>
    <building cost-per-level="10" months-per-level="3" rebuild-cost-percent="50"
              rebuild-time-percent="100"/>
    <!-- 12, 25, 50 and 25 miles. -->
    <march foot-km="19" mounted-km="40" ship-km="80" unmapped-km="40"/>
  </ruleset>
  <tables>
    <field record="county" name="Level" type="number" visibility="public"/>
    <field record="realm" name="Regency" type="number" visibility="owner" resource="true"/>
    <field record="unit-kind" name="Upkeep" type="number" visibility="public"/>

    <unit-kind-value kind="foot" field="Upkeep" value="0.75"/>
    <unit-kind-value kind="archers" field="Upkeep" value="0.75"/>
    <unit-kind-value kind="pikes" field="Upkeep" value="0.75"/>
    <unit-kind-value kind="weak-monster" field="Upkeep" value="0.5"/>
    <unit-kind-value kind="mounted" field="Upkeep" value="1.5"/>
    <unit-kind-value kind="elite-foot" field="Upkeep" value="1.25"/>
    <unit-kind-value kind="strong-monster" field="Upkeep" value="1.5"/>
    <unit-kind-value kind="unique-mounted" field="Upkeep" value="2.5"/>
    <unit-kind-value kind="very-strong-monster" field="Upkeep" value="2.5"/>
    <unit-kind-value kind="very-powerful-monster" field="Upkeep" value="5"/>
    <unit-kind-value kind="artillery" field="Upkeep" value="1.75"/>

    <unit-template name="Spearmen" kind="foot" men="200" cost="1.5"/>
    <unit-template name="Bowmen" kind="archers" men="200" cost="2.25"/>
    <unit-template name="Pikemen" kind="pikes" men="200" cost="1.75"/>
    <unit-template name="Guards" kind="elite-foot" men="200" cost="3.5"/>
    <unit-template name="Lancers" kind="mounted" men="200" cost="4.5"/>
    <unit-template name="Siege train" kind="artillery" men="200" cost="5.5"/>

    <modifier name="Riders in marsh" activity="battle" troops="mounted" terrain="marsh" formula="-1" per-unit="true"/>
    <modifier name="Pikes against riders" activity="battle" troops="pikes" against="mounted" formula="1" per-unit="true"/>

    <random-table name="Seasonal events" record="realm" dice="1d20" visibility="owner"/>
    <table-row random-table="Seasonal events" name="1" text="The treasurer has fled with a strongbox." target="treasury" formula="-1d4"/>
    <table-row random-table="Seasonal events" name="2-3" text="A pretender gathers followers in the hills." target="Regency" formula="-1d6"/>
    <table-row random-table="Seasonal events" name="4-5" text="Floods have broken 1d4 bridges." target="treasury" formula="-1.5"/>
    <table-row random-table="Seasonal events" name="6-7" text="Two vassals quarrel over a mill, and ask for a judgement."/>
    <table-row random-table="Seasonal events" name="8-13" text="The season passes quietly."/>
    <table-row random-table="Seasonal events" name="14-15" text="An envoy arrives with an offer of marriage."/>
    <table-row random-table="Seasonal events" name="16-17" text="The wool fair draws foreign buyers." target="treasury" formula="1d4 / 2"/>
    <table-row random-table="Seasonal events" name="18-19" text="A ballad about the regent is sung in every inn." target="Regency" formula="1d4"/>
    <table-row random-table="Seasonal events" name="20" text="Miners strike a vein of silver." target="treasury" formula="2d4"/>

    <procedure name="Tax" record="county" months="3" condition="realm and not occupied" target="realm.treasury" formula="(Level + 1d4) / 2"/>
    <procedure name="Regency" record="county" months="3" condition="realm and not occupied" target="realm.Regency" formula="1 + floor(Level / 3)"/>
    <procedure name="Upkeep" record="realm" months="3" target="treasury" formula="-sum(contingents, units * if(source = &quot;levy&quot;, 0.5, Upkeep))"/>
    <procedure name="Events" record="realm" months="3" random-table="Seasonal events"/>
  </tables>
</preset>
