<?xml version="1.0" encoding="UTF-8"?>
<battle-report version="1" system="ratings" fingerprint="d762ee0e59ba642e">
  <side role="attacker" name="Roesone" strength="4" lost="3" remaining="1" rating="7" loss-percent="60">
    <term kind="units" key="foot" count="2" each="1" value="2"/>
    <term kind="units" key="mounted" count="1" each="2" value="2"/>
    <term kind="units" key="elite-foot" count="1" each="2" value="2"/>
    <term kind="morale" count="15" value="1"/>
    <pool kind="foot" rating="1" units="2" lost="1" remaining="1" men="490" men-lost="245"/>
    <pool kind="mounted" rating="2" units="1" lost="1" remaining="0" men="100" men-lost="100"/>
    <pool kind="elite-foot" rating="2" units="1" lost="1" remaining="0" men="100" men-lost="100"/>
    <pool kind="artillery" rating="3" units="0" lost="0" remaining="0" men="7" men-lost="4"/>
    <men before="697" fit="248" wounded="0" dead="449" captured="0"/>
    <owner before="697" fit="248" wounded="0" dead="449" captured="0"/>
    <contingent name="Archers" before="200" fit="100" wounded="0" dead="100" captured="0"/>
    <contingent name="Pikes" before="290" fit="145" wounded="0" dead="145" captured="0"/>
    <contingent name="Knights" kind="mounted" before="100" fit="0" wounded="0" dead="100" captured="0"/>
    <contingent name="Guard" kind="elite-foot" before="100" fit="0" wounded="0" dead="100" captured="0"/>
    <contingent name="Gunners" kind="artillery" before="7" fit="3" wounded="0" dead="4" captured="0"/>
  </side>
  <side role="defender" name="Ghoere" strength="1" lost="1" remaining="0" castle="2" rating="3" loss-percent="60">
    <term kind="units" key="foot" count="1" each="1" value="1"/>
    <term kind="castle" count="2" value="2"/>
    <pool kind="foot" rating="1" units="1" lost="1" remaining="0" men="200" men-lost="200"/>
    <men before="200" fit="0" wounded="0" dead="200" captured="0"/>
    <owner before="200" fit="0" wounded="0" dead="200" captured="0"/>
    <contingent before="200" fit="0" wounded="0" dead="200" captured="0"/>
  </side>
  <outcome winner="attacker" die="8" total="12"/>
  <aftermath>
    <casualties role="attacker" men="449" wounded="0" dead="449"/>
    <casualties role="defender" men="200" wounded="0" dead="200"/>
    <loser role="defender" retreats="false" captured="0"/>
  </aftermath>
  <dice>
    <die slot="battle" sides="20" value="8" origin="typed"/>
    <die slot="attacker.survivors" sides="1000000000" value="622706061" origin="rolled"/>
  </dice>
  <battle system="ratings" die="8">
    <side role="attacker" name="Roesone" morale="15" survivors-die="622706061" survivors-die-origin="rolled">
      <contingent men="200" name="Archers"/>
      <contingent men="290" name="Pikes"/>
      <contingent kind="mounted" men="100" name="Knights"/>
      <contingent kind="elite-foot" men="100" name="Guard"/>
      <contingent kind="artillery" men="7" name="Gunners"/>
    </side>
    <side role="defender" name="Ghoere" castle="2">
      <unit count="1"/>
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
