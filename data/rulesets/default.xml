<?xml version="1.0" encoding="UTF-8"?>
<!-- The rules that Banneret ships. docs/rules.md explains each table, and says which values are
     Banneret's own defaults. A row without "from" or "to" is open at that end. -->
<ruleset version="1">
  <!-- The ratings system -->
  <unit-kinds>
    <row key="foot" rating="1"/>
    <row key="weak-monster" rating="1"/>
    <row key="mounted" rating="2" mounted="true"/>
    <row key="elite-foot" rating="2"/>
    <row key="strong-monster" rating="2"/>
    <row key="unique-mounted" rating="3" mounted="true"/>
    <row key="very-strong-monster" rating="3"/>
    <row key="very-powerful-monster" rating="4" means="true"/>
    <row key="artillery" rating="3" castle-only="true" means="true"/>
  </unit-kinds>
  <ratings hit-dice-per-unit="200" popular-support="1" home-ground="1" per-castle-level="1"
           victor-keeps="1"/>
  <morale>
    <row to="3" rating="-2"/>
    <row from="4" to="7" rating="-1"/>
    <row from="8" to="13" rating="0"/>
    <row from="14" to="17" rating="1"/>
    <row from="18" rating="2"/>
  </morale>
  <terrains>
    <row key="very-unfavourable" rating="-2"/>
    <row key="unfavourable" rating="-1"/>
    <row key="neutral" rating="0"/>
    <row key="favourable" rating="1"/>
    <row key="very-favourable" rating="2"/>
  </terrains>
  <classes>
    <row key="warrior" first-point="7" second-point="13" levels-per-point="0" bonus="0" means-level="0"/>
    <row key="rogue" first-point="7" second-point="15" levels-per-point="0" bonus="0" means-level="0"/>
    <row key="wizard" first-point="0" second-point="0" levels-per-point="2" bonus="0" means-level="9"/>
    <row key="priest" first-point="0" second-point="0" levels-per-point="2" bonus="0" means-level="9"/>
    <row key="war-priest" first-point="0" second-point="0" levels-per-point="2" bonus="1" means-level="9"/>
  </classes>
  <skills>
    <row key="engineering" rating="2" castle-only="true" means="true"/>
    <row key="siegecraft" rating="3" castle-only="true" means="true"/>
    <row key="strategy" rating="1"/>
    <row key="battlewise" rating="1"/>
  </skills>
  <results>
    <row from="19" winner="attacker" attacker-loses="0" defender-loses="100"/>
    <row from="18" to="18" winner="attacker" attacker-loses="0" defender-loses="60"/>
    <row from="17" to="17" winner="attacker" attacker-loses="30" defender-loses="100"/>
    <row from="16" to="16" winner="attacker" attacker-loses="0" defender-loses="30"/>
    <row from="15" to="15" winner="attacker" attacker-loses="30" defender-loses="60"/>
    <row from="14" to="14" winner="attacker" attacker-loses="60" defender-loses="100"/>
    <row from="13" to="13" winner="attacker" attacker-loses="30" defender-loses="30"/>
    <row from="12" to="12" winner="attacker" attacker-loses="60" defender-loses="60"/>
    <row from="11" to="11" winner="attacker" attacker-loses="60" defender-loses="30"/>
    <row from="10" to="10" winner="defender" attacker-loses="30" defender-loses="60"/>
    <row from="9" to="9" winner="defender" attacker-loses="60" defender-loses="60"/>
    <row from="8" to="8" winner="defender" attacker-loses="30" defender-loses="30"/>
    <row from="7" to="7" winner="defender" attacker-loses="100" defender-loses="60"/>
    <row from="6" to="6" winner="defender" attacker-loses="60" defender-loses="30"/>
    <row from="5" to="5" winner="defender" attacker-loses="30" defender-loses="0"/>
    <row from="4" to="4" winner="defender" attacker-loses="100" defender-loses="30"/>
    <row from="3" to="3" winner="defender" attacker-loses="60" defender-loses="0"/>
    <row to="2" winner="defender" attacker-loses="100" defender-loses="0"/>
  </results>

  <!-- The flanks system -->
  <ranks>
    <row key="king" bonus="3" assassinated="-5"/>
    <row key="jarl" bonus="2" assassinated="-3"/>
    <row key="ealdorman" bonus="2" assassinated="-3"/>
    <row key="rebel-leader" bonus="2" assassinated="-3"/>
    <row key="lord" bonus="2" assassinated="-3"/>
    <row key="earl" bonus="1" assassinated="-2"/>
    <row key="huskarl" bonus="1" assassinated="-1"/>
    <row key="swornman" bonus="1" assassinated="-1"/>
    <row key="bannerman" bonus="1" assassinated="-1"/>
  </ranks>
  <flanks centre-one-in="3" lowest-roll="1" loss-percent="50" cap-percent="50" per-castle-level="1"/>

  <!-- The aftermath -->
  <flanks-steps wounded="true" pursuit="true" characters="true" baggage="true"/>
  <ratings-steps wounded="false" pursuit="false" characters="false" baggage="false"/>
  <wounded percent-per-pip="5" min-percent="25" max-percent="75" rout-ratio="2" rout-modifier="5"/>
  <rearguard sufficient-percent="10" remark-percent="25"/>
  <pursuit-with-rearguard>
    <row to="1" percent="50"/>
    <row from="2" to="5" percent="30"/>
    <row from="6" to="9" percent="20"/>
    <row from="10" to="13" percent="10"/>
    <row from="14" to="17" percent="5"/>
    <row from="18" percent="0"/>
  </pursuit-with-rearguard>
  <pursuit-without-rearguard>
    <row to="3" percent="50"/>
    <row from="4" to="6" percent="30"/>
    <row from="7" to="10" percent="20"/>
    <row from="11" to="15" percent="10"/>
    <row from="16" to="19" percent="5"/>
    <row from="20" percent="0"/>
  </pursuit-without-rearguard>
  <fates>
    <row from="1" to="1" fate="killed"/>
    <row from="2" to="2" fate="mortally-wounded"/>
    <row from="3" to="7" fate="wounded"/>
    <row from="8" to="12" fate="captured"/>
    <row from="13" to="20" fate="free"/>
  </fates>
  <captives victors-go-free="false"/>
  <wounds>
    <row from="1" to="5" wound="head"/>
    <row from="6" to="10" wound="arm"/>
    <row from="11" to="15" wound="leg"/>
    <row from="16" to="20" wound="torso"/>
  </wounds>
  <baggage>
    <row from="1" to="2" percent="100"/>
    <row from="3" to="10" percent="50"/>
    <row from="11" to="20" percent="0"/>
  </baggage>

  <!-- Realms. An empty currency is "shillings", in the user's language. -->
  <levy men-per-county="50"/>
  <money currency=""/>
  <settlement-types>
    <row key="village" level="0" garrison="0" loot="0"/>
    <row key="minor-settlement" level="2" garrison="100" loot="1000"/>
    <row key="minor-city" level="4" garrison="500" loot="5000"/>
    <row key="capital-city" level="8" garrison="1000" loot="10000"/>
  </settlement-types>
  <building cost-per-level="10000" months-per-level="3" rebuild-cost-percent="50"
            rebuild-time-percent="100"/>

  <!-- The long war -->
  <siege units-per-level="1" months-per-level="3" stores-months="6" starvation-penalty="1"
         besiegers-roll="false"/>
  <attrition>
    <row to="1" percent="15"/>
    <row from="2" to="4" percent="8"/>
    <row from="5" to="9" percent="4"/>
    <row from="10" to="15" percent="2"/>
    <row from="16" percent="0"/>
  </attrition>
  <disease large-army="70000" deserter-percent="50"/>
  <march foot-km="20" mounted-km="40" ship-km="80" unmapped-km="40" road-percent="150" river-days="1"/>
  <county-terrains>
    <row key="plains" speed-percent="100"/>
    <row key="hills" speed-percent="75"/>
    <row key="forest" speed-percent="75"/>
    <row key="marsh" speed-percent="50"/>
    <row key="mountains" speed-percent="40"/>
    <row key="desert" speed-percent="60"/>
  </county-terrains>
  <raids days="7" loot="100" ravaged-months="6"/>
  <seasons enabled="false" spring-percent="100" summer-percent="100" autumn-percent="85" winter-percent="50"
           winter-disease="true"/>
  <scouting>
    <row to="4" outcome="captured" accuracy-percent="0"/>
    <row from="5" to="10" outcome="no-news" accuracy-percent="0"/>
    <row from="11" to="12" outcome="report" accuracy-percent="20"/>
    <row from="13" to="14" outcome="report" accuracy-percent="40"/>
    <row from="15" to="16" outcome="report" accuracy-percent="60"/>
    <row from="17" to="18" outcome="report" accuracy-percent="80"/>
    <row from="19" outcome="report" accuracy-percent="100"/>
  </scouting>
  <scouts significant-figures="2"/>
  <recovery wounded-days="7" scattered-year-percent="50" wounded-hours="168" scattered-hours="84"/>
</ruleset>
