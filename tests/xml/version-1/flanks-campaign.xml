<?xml version="1.0" encoding="UTF-8"?>
<battle-report version="1" system="flanks" name="Battle of Wiltshire" place="Wiltshire" date="4 May 878" fingerprint="70ffe873a9e2a63e">
  <side role="attacker" name="Army of Wessex" strength="3400" lost="1535" remaining="1865" sections-won="1" score="37401">
    <section at="left" men="1133" die="11" bonus="2" roll="13" score="14729" winner="defender" lost="567">
      <term kind="rank" key="ealdorman" name="Æthelnoth" value="2"/>
    </section>
    <section at="centre" men="1134" die="9" bonus="3" roll="12" score="13608" winner="attacker" lost="401">
      <term kind="rank" key="king" name="Alfred" value="3"/>
    </section>
    <section at="right" men="1133" die="7" bonus="1" roll="8" score="9064" winner="defender" lost="567">
      <term kind="rank" key="bannerman" name="Wulfred" value="1"/>
    </section>
    <men before="3400" fit="1865" wounded="1151" dead="384" captured="0"/>
    <owner name="Wessex" before="3400" fit="1865" wounded="1151" dead="384" captured="0"/>
    <contingent name="Fyrd" kind="foot" owner="Wessex" army="Army of Wessex" before="2200" fit="1207" wounded="745" dead="248" captured="0"/>
    <contingent name="Shire levy" kind="foot" owner="Wessex" army="Army of Wessex" before="300" fit="165" wounded="101" dead="34" captured="0"/>
    <contingent name="Hearth troop" kind="elite-foot" owner="Wessex" army="Army of Wessex" before="500" fit="274" wounded="169" dead="57" captured="0"/>
    <contingent name="Mounted thegns" kind="mounted" owner="Wessex" army="Army of Wessex" before="400" fit="219" wounded="136" dead="45" captured="0"/>
  </side>
  <side role="defender" name="Great Heathen Army" strength="3200" lost="1129" remaining="2071" sections-won="2" score="52252">
    <section at="left" men="1066" die="18" bonus="2" roll="20" score="21320" winner="defender" lost="227">
      <term kind="rank" key="jarl" name="Oscytel" value="2"/>
    </section>
    <section at="centre" men="1068" die="6" bonus="3" roll="9" score="9612" winner="attacker" lost="534">
      <term kind="rank" key="king" name="Guthrum" value="3"/>
    </section>
    <section at="right" men="1066" die="19" bonus="1" roll="20" score="21320" winner="defender" lost="368">
      <term kind="rank" key="earl" name="Anwend" value="1"/>
    </section>
    <men before="3200" fit="2071" wounded="847" dead="282" captured="0"/>
    <owner name="Danes" before="2800" fit="1812" wounded="741" dead="247" captured="0"/>
    <owner name="Jorvik" before="400" fit="259" wounded="106" dead="35" captured="0"/>
    <contingent name="Spearmen" kind="foot" owner="Danes" army="Great Heathen Army" before="2000" fit="1294" wounded="530" dead="176" captured="0"/>
    <contingent name="Huskarls" kind="elite-foot" owner="Danes" army="Great Heathen Army" before="800" fit="518" wounded="211" dead="71" captured="0"/>
    <contingent name="Men of Jorvik" kind="foot" owner="Jorvik" army="Great Heathen Army" before="400" fit="259" wounded="106" dead="35" captured="0"/>
  </side>
  <outcome winner="defender" loss-percent="50" cap-percent="50"/>
  <aftermath>
    <casualties role="attacker" men="1535" die="18" modifier="0" percent="75" wounded="1151" dead="384"/>
    <casualties role="defender" men="1129" die="18" modifier="0" percent="75" wounded="847" dead="282"/>
    <loser role="attacker" retreats="true" captured="0"/>
    <character role="attacker" name="Alfred" die="5" fate="wounded" wound-die="2" wound="head"/>
    <character role="attacker" name="Æthelnoth" die="5" fate="wounded" wound-die="19" wound="torso"/>
    <character role="attacker" name="Wulfred" die="3" fate="wounded" wound-die="12" wound="leg"/>
    <character role="defender" name="Guthrum" die="3" fate="wounded" wound-die="13" wound="leg"/>
    <character role="defender" name="Oscytel" die="9" fate="captured"/>
    <character role="defender" name="Anwend" die="6" fate="wounded" wound-die="16" wound="torso"/>
    <baggage role="attacker" die="16" percent="0" loot="0" seized="0"/>
  </aftermath>
  <dice>
    <die slot="attacker.left" sides="20" value="11" origin="rolled"/>
    <die slot="attacker.centre" sides="20" value="9" origin="rolled"/>
    <die slot="attacker.right" sides="20" value="7" origin="rolled"/>
    <die slot="defender.left" sides="20" value="18" origin="rolled"/>
    <die slot="defender.centre" sides="20" value="6" origin="rolled"/>
    <die slot="defender.right" sides="20" value="19" origin="rolled"/>
    <die slot="attacker.wounded" sides="20" value="18" origin="rolled"/>
    <die slot="defender.wounded" sides="20" value="18" origin="rolled"/>
    <die slot="attacker.character.1.fate" sides="20" value="5" origin="rolled"/>
    <die slot="attacker.character.1.wound" sides="20" value="2" origin="rolled"/>
    <die slot="attacker.character.2.fate" sides="20" value="5" origin="rolled"/>
    <die slot="attacker.character.2.wound" sides="20" value="19" origin="rolled"/>
    <die slot="attacker.character.3.fate" sides="20" value="3" origin="rolled"/>
    <die slot="attacker.character.3.wound" sides="20" value="12" origin="rolled"/>
    <die slot="defender.character.7.fate" sides="20" value="3" origin="rolled"/>
    <die slot="defender.character.7.wound" sides="20" value="13" origin="rolled"/>
    <die slot="defender.character.8.fate" sides="20" value="9" origin="rolled"/>
    <die slot="defender.character.9.fate" sides="20" value="6" origin="rolled"/>
    <die slot="defender.character.9.wound" sides="20" value="16" origin="rolled"/>
    <die slot="baggage" sides="20" value="16" origin="rolled"/>
  </dice>
  <battle system="flanks" name="Battle of Wiltshire" place="Wiltshire" date="4 May 878">
    <side role="attacker" name="Army of Wessex" morale="14" home-ground="true" wounded-die="18" wounded-die-origin="rolled">
      <section at="left" men="1133" die="11" die-origin="rolled"/>
      <section at="centre" men="1134" die="9" die-origin="rolled"/>
      <section at="right" men="1133" die="7" die-origin="rolled"/>
      <contingent kind="foot" men="2200" hit-dice="1" name="Fyrd" owner="Wessex" army="Army of Wessex" id="1" owner-id="1" army-id="1"/>
      <contingent kind="foot" men="300" hit-dice="1" name="Shire levy" owner="Wessex" army="Army of Wessex" id="2" owner-id="1" army-id="1"/>
      <contingent kind="elite-foot" men="500" hit-dice="1" name="Hearth troop" owner="Wessex" army="Army of Wessex" id="3" owner-id="1" army-id="1"/>
      <contingent kind="mounted" men="400" hit-dice="1" name="Mounted thegns" owner="Wessex" army="Army of Wessex" id="4" owner-id="1" army-id="1"/>
      <character name="Alfred" rank="king" class="warrior" level="11" skills="strategy" section="centre" owner="Wessex" id="1" owner-id="1" fate-die="5" fate-die-origin="rolled" wound-die="2" wound-die-origin="rolled"/>
      <character name="Æthelnoth" rank="ealdorman" class="warrior" level="8" section="left" owner="Wessex" id="2" owner-id="1" fate-die="5" fate-die-origin="rolled" wound-die="19" wound-die-origin="rolled"/>
      <character name="Wulfred" rank="bannerman" class="warrior" level="4" section="right" owner="Wessex" id="3" owner-id="1" fate-die="3" fate-die-origin="rolled" wound-die="12" wound-die-origin="rolled"/>
    </side>
    <side role="defender" name="Great Heathen Army" baggage="24000" morale="12" wounded-die="18" wounded-die-origin="rolled">
      <section at="left" men="1066" die="18" die-origin="rolled"/>
      <section at="centre" men="1068" die="6" die-origin="rolled"/>
      <section at="right" men="1066" die="19" die-origin="rolled"/>
      <contingent kind="foot" men="2000" hit-dice="1" name="Spearmen" owner="Danes" army="Great Heathen Army" id="5" owner-id="2" army-id="2"/>
      <contingent kind="elite-foot" men="800" hit-dice="1" name="Huskarls" owner="Danes" army="Great Heathen Army" id="6" owner-id="2" army-id="2"/>
      <contingent kind="foot" men="400" hit-dice="1" name="Men of Jorvik" owner="Jorvik" army="Great Heathen Army" id="7" owner-id="5" army-id="2"/>
      <character name="Guthrum" rank="king" class="warrior" level="12" skills="battlewise" section="centre" owner="Danes" id="7" owner-id="2" fate-die="3" fate-die-origin="rolled" wound-die="13" wound-die-origin="rolled"/>
      <character name="Oscytel" rank="jarl" class="warrior" level="8" section="left" owner="Danes" id="8" owner-id="2" fate-die="9" fate-die-origin="rolled"/>
      <character name="Anwend" rank="earl" class="rogue" level="7" section="right" owner="Danes" id="9" owner-id="2" fate-die="6" fate-die-origin="rolled" wound-die="16" wound-die-origin="rolled"/>
    </side>
    <aftermath pursue="true" baggage-die="16" baggage-die-origin="rolled"/>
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
