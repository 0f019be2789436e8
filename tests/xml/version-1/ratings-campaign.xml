<?xml version="1.0" encoding="UTF-8"?>
<battle-report version="1" system="ratings" name="Battle of Wiltshire" place="Wiltshire" date="4 May 878" fingerprint="59cf42a128eef0f4">
  <side role="attacker" name="Army of Wessex" strength="18" lost="6" remaining="12" rating="28" loss-percent="30">
    <term kind="units" key="foot" count="13" each="1" value="13"/>
    <term kind="units" key="elite-foot" count="3" each="2" value="6"/>
    <term kind="units" key="mounted" count="2" each="2" value="4"/>
    <term kind="morale" count="14" value="1"/>
    <term kind="home-ground" value="1"/>
    <term kind="class" key="warrior" name="Alfred" count="11" value="1"/>
    <term kind="skill" key="strategy" name="Alfred" value="1"/>
    <term kind="class" key="warrior" name="Æthelnoth" count="8" value="1"/>
    <term kind="class" key="warrior" name="Wulfred" count="4" value="0"/>
    <pool kind="foot" rating="1" units="13" lost="4" remaining="9" men="2500" men-lost="769"/>
    <pool kind="elite-foot" rating="2" units="3" lost="1" remaining="2" men="500" men-lost="167"/>
    <pool kind="mounted" rating="2" units="2" lost="1" remaining="1" men="400" men-lost="200"/>
    <men before="3400" fit="2264" wounded="0" dead="1136" captured="0"/>
    <owner name="Wessex" before="3400" fit="2264" wounded="0" dead="1136" captured="0"/>
    <contingent name="Fyrd" kind="foot" owner="Wessex" army="Army of Wessex" before="2200" fit="1523" wounded="0" dead="677" captured="0"/>
    <contingent name="Shire levy" kind="foot" owner="Wessex" army="Army of Wessex" before="300" fit="208" wounded="0" dead="92" captured="0"/>
    <contingent name="Hearth troop" kind="elite-foot" owner="Wessex" army="Army of Wessex" before="500" fit="333" wounded="0" dead="167" captured="0"/>
    <contingent name="Mounted thegns" kind="mounted" owner="Wessex" army="Army of Wessex" before="400" fit="200" wounded="0" dead="200" captured="0"/>
  </side>
  <side role="defender" name="Great Heathen Army" strength="16" lost="5" remaining="11" rating="24" loss-percent="30">
    <term kind="units" key="foot" count="12" each="1" value="12"/>
    <term kind="units" key="elite-foot" count="4" each="2" value="8"/>
    <term kind="morale" count="12" value="0"/>
    <term kind="class" key="warrior" name="Guthrum" count="12" value="1"/>
    <term kind="skill" key="battlewise" name="Guthrum" value="1"/>
    <term kind="class" key="warrior" name="Oscytel" count="8" value="1"/>
    <term kind="class" key="rogue" name="Anwend" count="7" value="1"/>
    <pool kind="foot" rating="1" units="12" lost="2" remaining="10" men="2400" men-lost="400"/>
    <pool kind="elite-foot" rating="2" units="4" lost="3" remaining="1" men="800" men-lost="600"/>
    <men before="3200" fit="2200" wounded="0" dead="1000" captured="0"/>
    <owner name="Danes" before="2800" fit="1867" wounded="0" dead="933" captured="0"/>
    <owner name="Jorvik" before="400" fit="333" wounded="0" dead="67" captured="0"/>
    <contingent name="Spearmen" kind="foot" owner="Danes" army="Great Heathen Army" before="2000" fit="1667" wounded="0" dead="333" captured="0"/>
    <contingent name="Huskarls" kind="elite-foot" owner="Danes" army="Great Heathen Army" before="800" fit="200" wounded="0" dead="600" captured="0"/>
    <contingent name="Men of Jorvik" kind="foot" owner="Jorvik" army="Great Heathen Army" before="400" fit="333" wounded="0" dead="67" captured="0"/>
  </side>
  <outcome winner="defender" die="4" total="8"/>
  <aftermath>
    <casualties role="attacker" men="1136" wounded="0" dead="1136"/>
    <casualties role="defender" men="1000" wounded="0" dead="1000"/>
    <loser role="attacker" retreats="true" captured="0"/>
    <character role="attacker" name="Alfred" fate="free"/>
    <character role="attacker" name="Æthelnoth" fate="free"/>
    <character role="attacker" name="Wulfred" fate="free"/>
    <character role="defender" name="Guthrum" fate="free"/>
    <character role="defender" name="Oscytel" fate="free"/>
    <character role="defender" name="Anwend" fate="free"/>
  </aftermath>
  <dice>
    <die slot="battle" sides="20" value="4" origin="rolled"/>
    <die slot="attacker.survivors" sides="1000000000" value="536060107" origin="rolled"/>
    <die slot="defender.survivors" sides="1000000000" value="962629232" origin="rolled"/>
  </dice>
  <battle system="ratings" name="Battle of Wiltshire" place="Wiltshire" date="4 May 878" die="4" die-origin="rolled">
    <side role="attacker" name="Army of Wessex" morale="14" home-ground="true" survivors-die="536060107" survivors-die-origin="rolled">
      <section at="left" men="1133"/>
      <section at="centre" men="1134"/>
      <section at="right" men="1133"/>
      <contingent kind="foot" men="2200" hit-dice="1" name="Fyrd" owner="Wessex" army="Army of Wessex" id="1" owner-id="1" army-id="1"/>
      <contingent kind="foot" men="300" hit-dice="1" name="Shire levy" owner="Wessex" army="Army of Wessex" id="2" owner-id="1" army-id="1"/>
      <contingent kind="elite-foot" men="500" hit-dice="1" name="Hearth troop" owner="Wessex" army="Army of Wessex" id="3" owner-id="1" army-id="1"/>
      <contingent kind="mounted" men="400" hit-dice="1" name="Mounted thegns" owner="Wessex" army="Army of Wessex" id="4" owner-id="1" army-id="1"/>
      <character name="Alfred" rank="king" class="warrior" level="11" skills="strategy" section="centre" owner="Wessex" id="1" owner-id="1"/>
      <character name="Æthelnoth" rank="ealdorman" class="warrior" level="8" section="left" owner="Wessex" id="2" owner-id="1"/>
      <character name="Wulfred" rank="bannerman" class="warrior" level="4" section="right" owner="Wessex" id="3" owner-id="1"/>
    </side>
    <side role="defender" name="Great Heathen Army" baggage="24000" morale="12" survivors-die="962629232" survivors-die-origin="rolled">
      <section at="left" men="1066"/>
      <section at="centre" men="1068"/>
      <section at="right" men="1066"/>
      <contingent kind="foot" men="2000" hit-dice="1" name="Spearmen" owner="Danes" army="Great Heathen Army" id="5" owner-id="2" army-id="2"/>
      <contingent kind="elite-foot" men="800" hit-dice="1" name="Huskarls" owner="Danes" army="Great Heathen Army" id="6" owner-id="2" army-id="2"/>
      <contingent kind="foot" men="400" hit-dice="1" name="Men of Jorvik" owner="Jorvik" army="Great Heathen Army" id="7" owner-id="5" army-id="2"/>
      <character name="Guthrum" rank="king" class="warrior" level="12" skills="battlewise" section="centre" owner="Danes" id="7" owner-id="2"/>
      <character name="Oscytel" rank="jarl" class="warrior" level="8" section="left" owner="Danes" id="8" owner-id="2"/>
      <character name="Anwend" rank="earl" class="rogue" level="7" section="right" owner="Danes" id="9" owner-id="2"/>
    </side>
    <aftermath pursue="true"/>
  </battle>
  <ruleset version="1">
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
    <ratings hit-dice-per-unit="200" popular-support="1" home-ground="1" per-castle-level="1" victor-keeps="1"/>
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
    <money currency=""/>
  </ruleset>
</battle-report>
