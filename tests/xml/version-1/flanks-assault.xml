<?xml version="1.0" encoding="UTF-8"?>
<battle-report version="1" system="flanks" fingerprint="75b0b1c5d2baf9f1">
  <side role="attacker" name="Danes" strength="3500" lost="72" remaining="3428" rearguard="300" sections-won="3" score="49700">
    <section at="left" men="900" die="12" bonus="0" roll="12" score="10800" winner="attacker" lost="21"/>
    <section at="centre" men="1400" die="19" bonus="3" roll="22" score="30800" winner="attacker" lost="23">
      <term kind="rank" key="king" name="Halfdan" value="3"/>
    </section>
    <section at="right" men="900" die="9" bonus="0" roll="9" score="8100" winner="attacker" lost="28"/>
    <men before="3500" fit="3428" wounded="10" dead="62" captured="0"/>
    <owner name="Jorvik" before="1400" fit="1371" wounded="4" dead="25" captured="0"/>
    <owner name="Dublin" before="2100" fit="2057" wounded="6" dead="37" captured="0"/>
    <contingent owner="Jorvik" before="1400" fit="1371" wounded="4" dead="25" captured="0"/>
    <contingent owner="Dublin" before="2100" fit="2057" wounded="6" dead="37" captured="0"/>
  </side>
  <side role="defender" name="Garrison" strength="400" lost="400" remaining="0" castle="2" sections-won="0" score="2000">
    <section at="left" men="100" die="3" bonus="2" roll="5" score="500" winner="attacker" lost="100">
      <term kind="castle" count="2" value="2"/>
    </section>
    <section at="centre" men="200" die="3" bonus="2" roll="5" score="1000" winner="attacker" lost="200">
      <term kind="castle" count="2" value="2"/>
    </section>
    <section at="right" men="100" die="3" bonus="2" roll="5" score="500" winner="attacker" lost="100">
      <term kind="castle" count="2" value="2"/>
    </section>
    <men before="400" fit="0" wounded="0" dead="400" captured="0"/>
  </side>
  <outcome winner="attacker" loss-percent="50" cap-percent="100"/>
  <aftermath>
    <casualties role="attacker" men="72" die="14" modifier="5" percent="75" wounded="10" dead="62"/>
    <casualties role="defender" men="400" wounded="0" dead="400"/>
    <loser role="defender" retreats="false" trapped="true" captured="0"/>
    <character role="attacker" name="Halfdan" die="8" fate="captured"/>
    <baggage role="defender" die="17" percent="0" loot="0" seized="0"/>
  </aftermath>
  <dice>
    <die slot="attacker.left" sides="20" value="12" origin="typed"/>
    <die slot="attacker.centre" sides="20" value="19" origin="typed"/>
    <die slot="attacker.right" sides="20" value="9" origin="typed"/>
    <die slot="defender.left" sides="20" value="3" origin="typed"/>
    <die slot="defender.centre" sides="20" value="3" origin="typed"/>
    <die slot="defender.right" sides="20" value="3" origin="typed"/>
    <die slot="attacker.wounded" sides="20" value="14" origin="rolled"/>
    <die slot="attacker.character.Halfdan.fate" sides="20" value="8" origin="rolled"/>
    <die slot="baggage" sides="20" value="17" origin="rolled"/>
  </dice>
  <override figure="attacker.wounded" by-rules="54" value="10" note="Fever"/>
  <battle system="flanks" casualty-cap="lifted">
    <side role="attacker" name="Danes" baggage="24000" rearguard="300" morale="12" wounded-die="14" wounded-die-origin="rolled">
      <section at="left" men="900" die="12"/>
      <section at="centre" men="1400" die="19"/>
      <section at="right" men="900" die="9"/>
      <contingent men="1400" owner="Jorvik"/>
      <contingent men="2100" owner="Dublin"/>
      <character name="Halfdan" rank="king" section="centre" owner="Jorvik" fate-die="8" fate-die-origin="rolled"/>
    </side>
    <side role="defender" name="Garrison" castle="2" can-retreat="false">
      <section at="left" men="100" die="3"/>
      <section at="centre" men="200" die="3"/>
      <section at="right" men="100" die="3"/>
    </side>
    <aftermath pursue="true" baggage-die="17" baggage-die-origin="rolled"/>
    <override figure="attacker.wounded" value="10" note="Fever"/>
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
