<?xml version="1.0" encoding="UTF-8"?>
<campaign version="2">
  <settings id="1" name="Britain, 878" system="flanks" start-day="320593" today="320603" clock="table" seed="2">
    <calendar>Week: 7
First year: 878
Month: January, 31
Month: February, 28
Month: March, 31
Month: April, 30
Month: May, 31
Month: June, 30
Month: July, 31
Month: August, 31
Month: September, 30
Month: October, 31
Month: November, 30
Month: December, 31
</calendar>
  </settings>
  <house-rules id="1">
    <xml>&lt;?xml version=&quot;1.0&quot; encoding=&quot;UTF-8&quot;?&gt;
&lt;ruleset version=&quot;1&quot;&gt;
  &lt;unit-kinds&gt;
    &lt;row key=&quot;foot&quot; rating=&quot;1&quot;/&gt;
    &lt;row key=&quot;weak-monster&quot; rating=&quot;1&quot;/&gt;
    &lt;row key=&quot;mounted&quot; rating=&quot;2&quot; mounted=&quot;true&quot;/&gt;
    &lt;row key=&quot;elite-foot&quot; rating=&quot;2&quot;/&gt;
    &lt;row key=&quot;strong-monster&quot; rating=&quot;2&quot;/&gt;
    &lt;row key=&quot;unique-mounted&quot; rating=&quot;3&quot; mounted=&quot;true&quot;/&gt;
    &lt;row key=&quot;very-strong-monster&quot; rating=&quot;3&quot;/&gt;
    &lt;row key=&quot;very-powerful-monster&quot; rating=&quot;4&quot; means=&quot;true&quot;/&gt;
    &lt;row key=&quot;artillery&quot; rating=&quot;3&quot; castle-only=&quot;true&quot; means=&quot;true&quot;/&gt;
  &lt;/unit-kinds&gt;
  &lt;ratings hit-dice-per-unit=&quot;200&quot; popular-support=&quot;1&quot; home-ground=&quot;1&quot; per-castle-level=&quot;1&quot; victor-keeps=&quot;1&quot;/&gt;
  &lt;morale&gt;
    &lt;row to=&quot;3&quot; rating=&quot;-2&quot;/&gt;
    &lt;row from=&quot;4&quot; to=&quot;7&quot; rating=&quot;-1&quot;/&gt;
    &lt;row from=&quot;8&quot; to=&quot;13&quot; rating=&quot;0&quot;/&gt;
    &lt;row from=&quot;14&quot; to=&quot;17&quot; rating=&quot;1&quot;/&gt;
    &lt;row from=&quot;18&quot; rating=&quot;2&quot;/&gt;
  &lt;/morale&gt;
  &lt;terrains&gt;
    &lt;row key=&quot;very-unfavourable&quot; rating=&quot;-2&quot;/&gt;
    &lt;row key=&quot;unfavourable&quot; rating=&quot;-1&quot;/&gt;
    &lt;row key=&quot;neutral&quot; rating=&quot;0&quot;/&gt;
    &lt;row key=&quot;favourable&quot; rating=&quot;1&quot;/&gt;
    &lt;row key=&quot;very-favourable&quot; rating=&quot;2&quot;/&gt;
  &lt;/terrains&gt;
  &lt;classes&gt;
    &lt;row key=&quot;warrior&quot; first-point=&quot;7&quot; second-point=&quot;13&quot; levels-per-point=&quot;0&quot; bonus=&quot;0&quot; means-level=&quot;0&quot;/&gt;
    &lt;row key=&quot;rogue&quot; first-point=&quot;7&quot; second-point=&quot;15&quot; levels-per-point=&quot;0&quot; bonus=&quot;0&quot; means-level=&quot;0&quot;/&gt;
    &lt;row key=&quot;wizard&quot; first-point=&quot;0&quot; second-point=&quot;0&quot; levels-per-point=&quot;2&quot; bonus=&quot;0&quot; means-level=&quot;9&quot;/&gt;
    &lt;row key=&quot;priest&quot; first-point=&quot;0&quot; second-point=&quot;0&quot; levels-per-point=&quot;2&quot; bonus=&quot;0&quot; means-level=&quot;9&quot;/&gt;
    &lt;row key=&quot;war-priest&quot; first-point=&quot;0&quot; second-point=&quot;0&quot; levels-per-point=&quot;2&quot; bonus=&quot;1&quot; means-level=&quot;9&quot;/&gt;
  &lt;/classes&gt;
  &lt;skills&gt;
    &lt;row key=&quot;engineering&quot; rating=&quot;2&quot; castle-only=&quot;true&quot; means=&quot;true&quot;/&gt;
    &lt;row key=&quot;siegecraft&quot; rating=&quot;3&quot; castle-only=&quot;true&quot; means=&quot;true&quot;/&gt;
    &lt;row key=&quot;strategy&quot; rating=&quot;1&quot;/&gt;
    &lt;row key=&quot;battlewise&quot; rating=&quot;1&quot;/&gt;
  &lt;/skills&gt;
  &lt;results&gt;
    &lt;row from=&quot;19&quot; winner=&quot;attacker&quot; attacker-loses=&quot;0&quot; defender-loses=&quot;100&quot;/&gt;
    &lt;row from=&quot;18&quot; to=&quot;18&quot; winner=&quot;attacker&quot; attacker-loses=&quot;0&quot; defender-loses=&quot;60&quot;/&gt;
    &lt;row from=&quot;17&quot; to=&quot;17&quot; winner=&quot;attacker&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;100&quot;/&gt;
    &lt;row from=&quot;16&quot; to=&quot;16&quot; winner=&quot;attacker&quot; attacker-loses=&quot;0&quot; defender-loses=&quot;30&quot;/&gt;
    &lt;row from=&quot;15&quot; to=&quot;15&quot; winner=&quot;attacker&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;60&quot;/&gt;
    &lt;row from=&quot;14&quot; to=&quot;14&quot; winner=&quot;attacker&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;100&quot;/&gt;
    &lt;row from=&quot;13&quot; to=&quot;13&quot; winner=&quot;attacker&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;30&quot;/&gt;
    &lt;row from=&quot;12&quot; to=&quot;12&quot; winner=&quot;attacker&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;60&quot;/&gt;
    &lt;row from=&quot;11&quot; to=&quot;11&quot; winner=&quot;attacker&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;30&quot;/&gt;
    &lt;row from=&quot;10&quot; to=&quot;10&quot; winner=&quot;defender&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;60&quot;/&gt;
    &lt;row from=&quot;9&quot; to=&quot;9&quot; winner=&quot;defender&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;60&quot;/&gt;
    &lt;row from=&quot;8&quot; to=&quot;8&quot; winner=&quot;defender&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;30&quot;/&gt;
    &lt;row from=&quot;7&quot; to=&quot;7&quot; winner=&quot;defender&quot; attacker-loses=&quot;100&quot; defender-loses=&quot;60&quot;/&gt;
    &lt;row from=&quot;6&quot; to=&quot;6&quot; winner=&quot;defender&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;30&quot;/&gt;
    &lt;row from=&quot;5&quot; to=&quot;5&quot; winner=&quot;defender&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;0&quot;/&gt;
    &lt;row from=&quot;4&quot; to=&quot;4&quot; winner=&quot;defender&quot; attacker-loses=&quot;100&quot; defender-loses=&quot;30&quot;/&gt;
    &lt;row from=&quot;3&quot; to=&quot;3&quot; winner=&quot;defender&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;0&quot;/&gt;
    &lt;row to=&quot;2&quot; winner=&quot;defender&quot; attacker-loses=&quot;100&quot; defender-loses=&quot;0&quot;/&gt;
  &lt;/results&gt;
  &lt;ranks&gt;
    &lt;row key=&quot;king&quot; bonus=&quot;3&quot; assassinated=&quot;-5&quot;/&gt;
    &lt;row key=&quot;jarl&quot; bonus=&quot;2&quot; assassinated=&quot;-3&quot;/&gt;
    &lt;row key=&quot;ealdorman&quot; bonus=&quot;2&quot; assassinated=&quot;-3&quot;/&gt;
    &lt;row key=&quot;rebel-leader&quot; bonus=&quot;2&quot; assassinated=&quot;-3&quot;/&gt;
    &lt;row key=&quot;lord&quot; bonus=&quot;2&quot; assassinated=&quot;-3&quot;/&gt;
    &lt;row key=&quot;earl&quot; bonus=&quot;1&quot; assassinated=&quot;-2&quot;/&gt;
    &lt;row key=&quot;huskarl&quot; bonus=&quot;1&quot; assassinated=&quot;-1&quot;/&gt;
    &lt;row key=&quot;swornman&quot; bonus=&quot;1&quot; assassinated=&quot;-1&quot;/&gt;
    &lt;row key=&quot;bannerman&quot; bonus=&quot;1&quot; assassinated=&quot;-1&quot;/&gt;
  &lt;/ranks&gt;
  &lt;flanks centre-one-in=&quot;3&quot; lowest-roll=&quot;1&quot; loss-percent=&quot;50&quot; cap-percent=&quot;50&quot; per-castle-level=&quot;1&quot;/&gt;
  &lt;flanks-steps wounded=&quot;true&quot; pursuit=&quot;true&quot; characters=&quot;true&quot; baggage=&quot;true&quot;/&gt;
  &lt;ratings-steps wounded=&quot;false&quot; pursuit=&quot;false&quot; characters=&quot;false&quot; baggage=&quot;false&quot;/&gt;
  &lt;wounded percent-per-pip=&quot;5&quot; min-percent=&quot;25&quot; max-percent=&quot;75&quot; rout-ratio=&quot;2&quot; rout-modifier=&quot;5&quot;/&gt;
  &lt;rearguard sufficient-percent=&quot;10&quot; remark-percent=&quot;25&quot;/&gt;
  &lt;pursuit-with-rearguard&gt;
    &lt;row to=&quot;1&quot; percent=&quot;50&quot;/&gt;
    &lt;row from=&quot;2&quot; to=&quot;5&quot; percent=&quot;30&quot;/&gt;
    &lt;row from=&quot;6&quot; to=&quot;9&quot; percent=&quot;20&quot;/&gt;
    &lt;row from=&quot;10&quot; to=&quot;13&quot; percent=&quot;10&quot;/&gt;
    &lt;row from=&quot;14&quot; to=&quot;17&quot; percent=&quot;5&quot;/&gt;
    &lt;row from=&quot;18&quot; percent=&quot;0&quot;/&gt;
  &lt;/pursuit-with-rearguard&gt;
  &lt;pursuit-without-rearguard&gt;
    &lt;row to=&quot;3&quot; percent=&quot;50&quot;/&gt;
    &lt;row from=&quot;4&quot; to=&quot;6&quot; percent=&quot;30&quot;/&gt;
    &lt;row from=&quot;7&quot; to=&quot;10&quot; percent=&quot;20&quot;/&gt;
    &lt;row from=&quot;11&quot; to=&quot;15&quot; percent=&quot;10&quot;/&gt;
    &lt;row from=&quot;16&quot; to=&quot;19&quot; percent=&quot;5&quot;/&gt;
    &lt;row from=&quot;20&quot; percent=&quot;0&quot;/&gt;
  &lt;/pursuit-without-rearguard&gt;
  &lt;fates&gt;
    &lt;row from=&quot;1&quot; to=&quot;1&quot; fate=&quot;killed&quot;/&gt;
    &lt;row from=&quot;2&quot; to=&quot;2&quot; fate=&quot;mortally-wounded&quot;/&gt;
    &lt;row from=&quot;3&quot; to=&quot;7&quot; fate=&quot;wounded&quot;/&gt;
    &lt;row from=&quot;8&quot; to=&quot;12&quot; fate=&quot;captured&quot;/&gt;
    &lt;row from=&quot;13&quot; to=&quot;20&quot; fate=&quot;free&quot;/&gt;
  &lt;/fates&gt;
  &lt;captives victors-go-free=&quot;false&quot;/&gt;
  &lt;wounds&gt;
    &lt;row from=&quot;1&quot; to=&quot;5&quot; wound=&quot;head&quot;/&gt;
    &lt;row from=&quot;6&quot; to=&quot;10&quot; wound=&quot;arm&quot;/&gt;
    &lt;row from=&quot;11&quot; to=&quot;15&quot; wound=&quot;leg&quot;/&gt;
    &lt;row from=&quot;16&quot; to=&quot;20&quot; wound=&quot;torso&quot;/&gt;
  &lt;/wounds&gt;
  &lt;baggage&gt;
    &lt;row from=&quot;1&quot; to=&quot;2&quot; percent=&quot;100&quot;/&gt;
    &lt;row from=&quot;3&quot; to=&quot;10&quot; percent=&quot;50&quot;/&gt;
    &lt;row from=&quot;11&quot; to=&quot;20&quot; percent=&quot;0&quot;/&gt;
  &lt;/baggage&gt;
  &lt;levy men-per-county=&quot;50&quot;/&gt;
  &lt;money currency=&quot;&quot;/&gt;
  &lt;settlement-types&gt;
    &lt;row key=&quot;village&quot; level=&quot;0&quot; garrison=&quot;0&quot; loot=&quot;0&quot;/&gt;
    &lt;row key=&quot;minor-settlement&quot; level=&quot;2&quot; garrison=&quot;100&quot; loot=&quot;1000&quot;/&gt;
    &lt;row key=&quot;minor-city&quot; level=&quot;4&quot; garrison=&quot;500&quot; loot=&quot;5000&quot;/&gt;
    &lt;row key=&quot;capital-city&quot; level=&quot;8&quot; garrison=&quot;1000&quot; loot=&quot;10000&quot;/&gt;
  &lt;/settlement-types&gt;
  &lt;building cost-per-level=&quot;10000&quot; months-per-level=&quot;3&quot; rebuild-cost-percent=&quot;50&quot; rebuild-time-percent=&quot;100&quot;/&gt;
  &lt;siege units-per-level=&quot;1&quot; months-per-level=&quot;3&quot; stores-months=&quot;6&quot; starvation-penalty=&quot;1&quot; besiegers-roll=&quot;false&quot;/&gt;
  &lt;attrition&gt;
    &lt;row to=&quot;1&quot; percent=&quot;15&quot;/&gt;
    &lt;row from=&quot;2&quot; to=&quot;4&quot; percent=&quot;8&quot;/&gt;
    &lt;row from=&quot;5&quot; to=&quot;9&quot; percent=&quot;4&quot;/&gt;
    &lt;row from=&quot;10&quot; to=&quot;15&quot; percent=&quot;2&quot;/&gt;
    &lt;row from=&quot;16&quot; percent=&quot;0&quot;/&gt;
  &lt;/attrition&gt;
  &lt;disease large-army=&quot;70000&quot; deserter-percent=&quot;50&quot;/&gt;
  &lt;march foot-km=&quot;20&quot; mounted-km=&quot;40&quot; ship-km=&quot;80&quot; unmapped-km=&quot;40&quot;/&gt;
  &lt;county-terrains&gt;
    &lt;row key=&quot;plains&quot; speed-percent=&quot;100&quot;/&gt;
    &lt;row key=&quot;hills&quot; speed-percent=&quot;75&quot;/&gt;
    &lt;row key=&quot;forest&quot; speed-percent=&quot;75&quot;/&gt;
    &lt;row key=&quot;marsh&quot; speed-percent=&quot;50&quot;/&gt;
    &lt;row key=&quot;mountains&quot; speed-percent=&quot;40&quot;/&gt;
    &lt;row key=&quot;desert&quot; speed-percent=&quot;60&quot;/&gt;
  &lt;/county-terrains&gt;
  &lt;scouting&gt;
    &lt;row to=&quot;4&quot; outcome=&quot;captured&quot; accuracy-percent=&quot;0&quot;/&gt;
    &lt;row from=&quot;5&quot; to=&quot;10&quot; outcome=&quot;no-news&quot; accuracy-percent=&quot;0&quot;/&gt;
    &lt;row from=&quot;11&quot; to=&quot;12&quot; outcome=&quot;report&quot; accuracy-percent=&quot;20&quot;/&gt;
    &lt;row from=&quot;13&quot; to=&quot;14&quot; outcome=&quot;report&quot; accuracy-percent=&quot;40&quot;/&gt;
    &lt;row from=&quot;15&quot; to=&quot;16&quot; outcome=&quot;report&quot; accuracy-percent=&quot;60&quot;/&gt;
    &lt;row from=&quot;17&quot; to=&quot;18&quot; outcome=&quot;report&quot; accuracy-percent=&quot;80&quot;/&gt;
    &lt;row from=&quot;19&quot; outcome=&quot;report&quot; accuracy-percent=&quot;100&quot;/&gt;
  &lt;/scouting&gt;
  &lt;scouts significant-figures=&quot;2&quot;/&gt;
  &lt;recovery wounded-days=&quot;7&quot; scattered-year-percent=&quot;50&quot; wounded-hours=&quot;168&quot; scattered-hours=&quot;84&quot;/&gt;
&lt;/ruleset&gt;
</xml>
  </house-rules>
  <realm id="1" name="Wessex" colour="#e0a526" treasury="42000" notes="The last English kingdom that the Danes have not broken." gm-notes="Ealdorman Wulfhere has gone over to Guthrum. The player does not know yet."/>
  <realm id="2" name="Danes" colour="#b2283a" treasury="65000" notes="The Great Army, thirteen years in England, and the boroughs that it has settled." gm-notes="Guthrum will accept baptism if he is beaten and starved."/>
  <realm id="3" name="Mercia" colour="#4a7fc1" treasury="18000" notes="The western half of the old kingdom, left to Ceolwulf when the Danes shared out the rest." gm-notes="Æthelred will side with Wessex once Alfred has won a battle."/>
  <realm id="4" name="East Anglia" colour="#9a6fd0" treasury="9000" notes="Ruled for the Danes since King Edmund was killed in 869."/>
  <realm id="5" name="Jorvik" colour="#ea8a5c" treasury="30000" notes="Southern Northumbria, which Halfdan’s men began to plough in 876."/>
  <realm id="6" name="Northumbria" colour="#6a58a8" treasury="11000" notes="What is left to the English north of the Tees, ruled from Bamburgh."/>
  <realm id="7" name="Gwynedd" colour="#35611a" treasury="8000" notes="Rhodri the Great has just fallen to the Mercians. His sons want vengeance."/>
  <realm id="8" name="Powys" colour="#f09a1a" treasury="4000"/>
  <realm id="9" name="Seisyllwg" colour="#8c2a62" treasury="4000"/>
  <realm id="10" name="Dyfed" colour="#e9753a" treasury="3000" notes="Ubba’s fleet wintered here."/>
  <realm id="11" name="Glywysing" colour="#8f9a36" treasury="4000"/>
  <realm id="12" name="Strathclyde" colour="#f2a30f" treasury="6000" notes="The Britons of the Clyde."/>
  <realm id="13" name="Alba" colour="#2b8455" treasury="14000" notes="Picts and Gaels, under the house of Kenneth MacAlpin."/>
  <realm id="14" name="The Isles" colour="#e583c0" treasury="12000" notes="Norse sea-kings from Orkney to Man."/>
  <relation id="1" realm="1" other="2" stance="war"/>
  <relation id="2" realm="1" other="5" stance="war"/>
  <relation id="3" realm="2" other="5" stance="ally"/>
  <relation id="4" realm="3" other="2" stance="vassal"/>
  <relation id="5" realm="4" other="2" stance="vassal"/>
  <relation id="6" realm="7" other="3" stance="war"/>
  <relation id="7" realm="8" other="7" stance="vassal"/>
  <relation id="8" realm="9" other="7" stance="ally"/>
  <relation id="9" realm="10" other="1" stance="ally"/>
  <relation id="10" realm="11" other="1" stance="ally"/>
  <relation id="11" realm="12" other="13" stance="ally"/>
  <relation id="12" realm="13" other="14" stance="war"/>
  <relation id="13" realm="10" other="8" stance="ally" secret="true"/>
  <county id="1" name="Cornwall" realm="1" terrain="hills" coastal="true" x="-116.50096638997395" y="464.42826334635413"/>
  <county id="2" name="Devon" realm="1" terrain="hills" coastal="true" x="-67.461381700303818" y="434.21382649739581"/>
  <county id="3" name="Somerset" realm="1" terrain="marsh" coastal="true" x="12.351236979166668" y="396.65082804361975"/>
  <county id="4" name="Dorset" realm="1" terrain="plains" coastal="true" x="42.27589246961805" y="431.36746554904516"/>
  <county id="5" name="Wiltshire" realm="1" occupier="2" terrain="plains" x="68.452582465277771" y="379.52658759223095"/>
  <county id="6" name="Hampshire" realm="1" terrain="forest" coastal="true" x="120.42562866210938" y="399.95088026258679"/>
  <county id="7" name="Berkshire" realm="1" terrain="plains" x="108.0576171875" y="356.5020378960503"/>
  <county id="8" name="Surrey" realm="1" terrain="forest" x="171.0882568359375" y="380.94954427083331"/>
  <county id="9" name="Sussex" realm="1" terrain="forest" coastal="true" x="208.36175537109375" y="413.68543836805554"/>
  <county id="10" name="Kent" realm="1" terrain="plains" coastal="true" x="257.81884765625" y="385.50338406032984"/>
  <county id="11" name="Gloucestershire" realm="3" terrain="hills" coastal="true" x="52.11627197265625" y="318.97432454427087"/>
  <county id="12" name="Oxfordshire" realm="3" terrain="plains" x="132.47330729166666" y="321.68582153320312"/>
  <county id="13" name="Middlesex" realm="3" terrain="plains" x="178.16888766818576" y="339.12453206380212"/>
  <county id="14" name="Worcestershire" realm="3" terrain="forest" x="50.332607693142357" y="273.08407592773432"/>
  <county id="15" name="Herefordshire" realm="3" terrain="hills" x="7.6627061631944446" y="288.152581108941"/>
  <county id="16" name="Shropshire" realm="3" terrain="hills" x="14.524658203125" y="217.00570339626739"/>
  <county id="17" name="Staffordshire" realm="3" terrain="forest" x="60.832543267144096" y="222.24718560112845"/>
  <county id="18" name="Warwickshire" realm="3" terrain="forest" x="91.78302001953125" y="261.20301310221356"/>
  <county id="19" name="Cheshire" realm="3" terrain="plains" coastal="true" x="33.165876600477432" y="140.33013237847223"/>
  <county id="20" name="Derbyshire" realm="2" terrain="hills" x="88.413360595703125" y="168.32681274414062"/>
  <county id="21" name="Nottinghamshire" realm="2" terrain="forest" x="126.69900173611111" y="181.82518513997397"/>
  <county id="22" name="Leicestershire" realm="2" terrain="plains" x="122.50672743055556" y="230.17340766059027"/>
  <county id="23" name="Lindsey" realm="2" terrain="plains" coastal="true" x="179.95088704427084" y="160.22262573242188"/>
  <county id="24" name="Northamptonshire" realm="2" terrain="forest" x="154.34018961588541" y="248.52203369140625"/>
  <county id="25" name="Bedfordshire" realm="2" terrain="plains" x="167.20665486653647" y="291.40873209635413"/>
  <county id="26" name="Cambridgeshire" realm="2" terrain="marsh" x="201.93269856770834" y="254.17714097764755"/>
  <county id="27" name="Essex" realm="2" terrain="forest" coastal="true" x="228.79987589518228" y="312.00025431315112"/>
  <county id="28" name="Norfolk" realm="4" terrain="plains" coastal="true" x="260.7537943522135" y="217.855712890625"/>
  <county id="29" name="Suffolk" realm="4" terrain="plains" coastal="true" x="270.82042439778644" y="270.21895345052081"/>
  <county id="30" name="Deira" realm="5" terrain="plains" coastal="true" x="148.35729302300348" y="77.8335469563802"/>
  <county id="31" name="Elmet" realm="5" terrain="hills" x="78.486375596788193" y="102.67340087890625"/>
  <county id="32" name="Cleveland" realm="5" terrain="hills" coastal="true" x="100.73356119791666" y="42.896443684895836"/>
  <county id="33" name="Amounderness" realm="5" terrain="marsh" coastal="true" x="24.839179144965279" y="90.868153889973939"/>
  <county id="34" name="Wearside" realm="6" terrain="hills" coastal="true" x="78.830044216579864" y="-2.618184407552083"/>
  <county id="35" name="Bernicia" realm="6" terrain="hills" coastal="true" x="55.38526746961805" y="-66.348907470703125"/>
  <county id="36" name="Cumbria" realm="6" terrain="mountains" coastal="true" x="-5.31678941514757" y="-1.7243381076388893"/>
  <county id="37" name="Lothian" realm="6" terrain="hills" coastal="true" x="15.98974609375" y="-114.94427490234375"/>
  <county id="38" name="Galloway" realm="6" terrain="hills" coastal="true" x="-72.195231119791671" y="-33.409457736545143"/>
  <county id="39" name="Anglesey" realm="7" terrain="plains" coastal="true" x="-98.5811530219184" y="155.97756958007812"/>
  <county id="40" name="Gwynedd" realm="7" terrain="mountains" coastal="true" x="-64.5361328125" y="180.28572591145831"/>
  <county id="41" name="Powys" realm="8" terrain="mountains" x="-37.25048828125" y="242.93670654296875"/>
  <county id="42" name="Seisyllwg" realm="9" terrain="hills" coastal="true" x="-72.584218343098968" y="293.57602267795136"/>
  <county id="43" name="Dyfed" realm="10" terrain="hills" coastal="true" x="-119.20010375976564" y="308.81282552083337"/>
  <county id="44" name="Glywysing" realm="11" terrain="hills" coastal="true" x="-33.328399658203125" y="344.49840630425348"/>
  <county id="45" name="Clydesdale" realm="12" terrain="hills" coastal="true" x="-40.252939860026046" y="-92.41015625"/>
  <county id="46" name="Kyle" realm="12" terrain="hills" coastal="true" x="-88.256442599826386" y="-74.766608344184036"/>
  <county id="47" name="Fife" realm="13" terrain="plains" coastal="true" x="-24.88916015625" y="-161.04083251953125"/>
  <county id="48" name="Strathearn" realm="13" terrain="hills" coastal="true" x="-68.39398193359375" y="-176.37053087022571"/>
  <county id="49" name="Atholl" realm="13" terrain="mountains" x="-72.328426784939239" y="-224.76346842447919"/>
  <county id="50" name="Angus" realm="13" terrain="plains" coastal="true" x="0.97422281901041685" y="-223.15089246961807"/>
  <county id="51" name="Mar" realm="13" terrain="hills" coastal="true" x="20.2271728515625" y="-294.64507378472223"/>
  <county id="52" name="Moray" realm="13" terrain="mountains" coastal="true" x="-76.028191460503464" y="-281.40234375"/>
  <county id="53" name="Ross" realm="13" terrain="mountains" coastal="true" x="-125.77110120985243" y="-325.369140625"/>
  <county id="54" name="Argyll" realm="13" terrain="mountains" coastal="true" x="-132.27324083116321" y="-187.83794487847223"/>
  <county id="55" name="Caithness" realm="14" terrain="hills" coastal="true" x="-75.493570963541671" y="-393.39810519748261"/>
  <county id="56" name="Sudreys" realm="14" terrain="hills" coastal="true" x="-214.51666259765625" y="-400.67060682508679"/>
  <county id="57" name="Man" realm="14" terrain="hills" coastal="true" x="-105.60939534505208" y="52.182769775390625"/>
  <settlement id="1" name="Winchester" county="6" realm="1" type="capital-city" castle="8" garrison="1000" placed="true" x="110.87890625" y="403.109375"/>
  <settlement id="2" name="Hamwic" county="6" realm="1" type="village" placed="true" x="105.896484375" y="419.115234375"/>
  <settlement id="3" name="Portchester" county="6" realm="1" type="minor-settlement" castle="4" garrison="100" placed="true" x="125.017578125" y="426.4541015625"/>
  <settlement id="4" name="Canterbury" county="10" realm="1" type="minor-city" castle="4" garrison="500" placed="true" x="276.7861328125" y="372.4638671875"/>
  <settlement id="5" name="Rochester" county="10" realm="1" type="minor-settlement" castle="2" garrison="100" placed="true" x="235.966796875" y="363.4580078125"/>
  <settlement id="6" name="Chichester" county="9" realm="1" type="minor-settlement" castle="2" garrison="100" placed="true" x="148.9228515625" y="426.9091796875"/>
  <settlement id="7" name="Lewes" county="9" realm="1" type="minor-settlement" castle="2" garrison="100" placed="true" x="204.25390625" y="421.61328125"/>
  <settlement id="8" name="Kingston" county="8" realm="1" type="village" placed="true" x="181.130859375" y="364.6708984375"/>
  <settlement id="9" name="Wallingford" county="7" realm="1" type="minor-settlement" castle="2" garrison="100" placed="true" x="120.900390625" y="343.169921875"/>
  <settlement id="10" name="Wantage" county="7" realm="1" type="village" placed="true" x="101.58203125" y="344.720703125"/>
  <settlement id="11" name="Wilton" county="5" realm="1" type="village" placed="true" x="72.6845703125" y="401.9267578125"/>
  <settlement id="12" name="Chippenham" county="5" realm="2" type="minor-settlement" castle="3" garrison="200" placed="true" x="54.0595703125" y="359.92578125" notes="The royal hall that Guthrum seized at Twelfth Night, and has since ringed with a rampart."/>
  <settlement id="13" name="Edington" county="5" realm="1" type="village" placed="true" x="54.970703125" y="379.923828125"/>
  <settlement id="14" name="Athelney" county="3" realm="1" type="minor-settlement" castle="2" garrison="100" placed="true" x="-2.09765625" y="404.6806640625" notes="Alfred’s fort in the marshes, raised at Easter."/>
  <settlement id="15" name="Bath" county="3" realm="1" type="minor-settlement" castle="2" garrison="100" placed="true" x="36.806640625" y="370.08984375"/>
  <settlement id="16" name="Glastonbury" county="3" realm="1" type="village" placed="true" x="13.2587890625" y="394.6611328125"/>
  <settlement id="17" name="Wareham" county="4" realm="1" type="minor-settlement" castle="2" ruined="true" placed="true" x="55.68359375" y="445.4912109375" notes="Wasted by the Danes when they broke the truce of 876."/>
  <settlement id="18" name="Sherborne" county="4" realm="1" type="village" placed="true" x="26.6455078125" y="419.0576171875"/>
  <settlement id="19" name="Exeter" county="2" realm="1" type="minor-city" castle="4" garrison="500" placed="true" x="-44.376953125" y="442.2705078125"/>
  <settlement id="20" name="Cynwit" county="2" realm="1" type="minor-settlement" castle="3" garrison="400" placed="true" x="-62.7216796875" y="387.6123046875"/>
  <settlement id="21" name="Bodmin" county="1" realm="1" type="village" placed="true" x="-128.8798828125" y="468.5986328125"/>
  <settlement id="22" name="Tamworth" county="17" realm="3" type="capital-city" castle="8" garrison="1000" placed="true" x="80.3232421875" y="229.484375"/>
  <settlement id="23" name="London" county="13" realm="3" type="minor-city" castle="6" garrison="500" placed="true" x="193.7080078125" y="348.6171875"/>
  <settlement id="24" name="Gloucester" county="11" realm="3" type="minor-city" castle="4" garrison="500" placed="true" x="45.3369140625" y="315.5498046875"/>
  <settlement id="25" name="Cirencester" county="11" realm="3" type="village" placed="true" x="64.0830078125" y="330.9033203125"/>
  <settlement id="26" name="Oxford" county="12" realm="3" type="minor-settlement" castle="2" garrison="100" placed="true" x="114.9638671875" y="325.5224609375"/>
  <settlement id="27" name="Worcester" county="14" realm="3" type="minor-settlement" castle="2" garrison="100" placed="true" x="46.3642578125" y="278.8544921875"/>
  <settlement id="28" name="Hereford" county="15" realm="3" type="minor-settlement" castle="2" garrison="100" placed="true" x="12.3095703125" y="293.5126953125"/>
  <settlement id="29" name="Shrewsbury" county="16" realm="3" type="minor-settlement" castle="2" garrison="100" placed="true" x="10.1064453125" y="221.255859375"/>
  <settlement id="30" name="Warwick" county="18" realm="3" type="village" placed="true" x="89.1328125" y="268.24609375"/>
  <settlement id="31" name="Chester" county="19" realm="3" type="minor-settlement" castle="4" garrison="100" placed="true" x="0.666015625" y="167.8994140625"/>
  <settlement id="32" name="Derby" county="20" realm="2" type="minor-settlement" castle="2" garrison="100" placed="true" x="95.205078125" y="196.9609375"/>
  <settlement id="33" name="Repton" county="20" realm="2" type="minor-settlement" castle="2" garrison="100" placed="true" x="90.6806640625" y="205.9462890625"/>
  <settlement id="34" name="Nottingham" county="21" realm="2" type="minor-city" castle="4" garrison="500" placed="true" x="117.2431640625" y="193.1298828125"/>
  <settlement id="35" name="Leicester" county="22" realm="2" type="minor-settlement" castle="2" garrison="100" placed="true" x="119.4638671875" y="228.6640625"/>
  <settlement id="36" name="Lincoln" county="23" realm="2" type="minor-city" castle="4" garrison="500" placed="true" x="157.0654296875" y="160.8232421875"/>
  <settlement id="37" name="Stamford" county="23" realm="2" type="minor-settlement" castle="2" garrison="100" placed="true" x="163.2431640625" y="225.1416015625"/>
  <settlement id="38" name="Northampton" county="24" realm="2" type="minor-settlement" castle="2" garrison="100" placed="true" x="136.1923828125" y="271.5927734375"/>
  <settlement id="39" name="Bedford" county="25" realm="2" type="village" placed="true" x="165.837890625" y="281.787109375"/>
  <settlement id="40" name="Cambridge" county="26" realm="2" type="capital-city" castle="8" garrison="1000" placed="true" x="205.751953125" y="272.4609375"/>
  <settlement id="41" name="Colchester" county="27" realm="2" type="minor-settlement" castle="2" garrison="100" placed="true" x="260.71875" y="305.4287109375"/>
  <settlement id="42" name="Thetford" county="28" realm="4" type="minor-city" castle="4" garrison="500" placed="true" x="247.4482421875" y="247.1181640625"/>
  <settlement id="43" name="Norwich" county="28" realm="4" type="village" placed="true" x="283.3203125" y="221.736328125"/>
  <settlement id="44" name="Ipswich" county="29" realm="4" type="minor-settlement" castle="2" garrison="100" placed="true" x="276.7890625" y="285.6064453125"/>
  <settlement id="45" name="York" county="30" realm="5" type="capital-city" castle="8" garrison="1000" placed="true" x="119.0546875" y="80.744140625"/>
  <settlement id="46" name="Leeds" county="31" realm="5" type="village" placed="true" x="88.654296875" y="99.224609375"/>
  <settlement id="47" name="Whitby" county="32" realm="5" type="village" placed="true" x="146.65625" y="23.205078125"/>
  <settlement id="48" name="Lancaster" county="33" realm="5" type="village" placed="true" x="7.1806640625" y="72.2705078125"/>
  <settlement id="49" name="Bamburgh" county="35" realm="6" type="capital-city" castle="8" garrison="1000" placed="true" x="73.5185546875" y="-99.5771484375"/>
  <settlement id="50" name="Jarrow" county="34" realm="6" type="village" placed="true" x="90.6494140625" y="-29.828125"/>
  <settlement id="51" name="Carlisle" county="36" realm="6" type="minor-settlement" castle="2" garrison="100" placed="true" x="-1.9189453125" y="-21.126953125"/>
  <settlement id="52" name="Edinburgh" county="37" realm="6" type="minor-settlement" castle="2" garrison="100" placed="true" x="-18.68359375" y="-137.9189453125"/>
  <settlement id="53" name="Whithorn" county="38" realm="6" type="village" placed="true" x="-97.5625" y="-5.50390625"/>
  <settlement id="54" name="Aberffraw" county="39" realm="7" type="minor-city" castle="4" garrison="500" placed="true" x="-103.2421875" y="165.6533203125"/>
  <settlement id="55" name="Deganwy" county="40" realm="7" type="minor-settlement" castle="2" garrison="100" placed="true" x="-60.5029296875" y="157.501953125"/>
  <settlement id="56" name="Mathrafal" county="41" realm="8" type="minor-settlement" castle="2" garrison="100" placed="true" x="-26.2890625" y="223.41796875"/>
  <settlement id="57" name="Dinefwr" county="42" realm="9" type="minor-settlement" castle="2" garrison="100" placed="true" x="-76.8984375" y="312.9296875"/>
  <settlement id="58" name="St Davids" county="43" realm="10" type="minor-settlement" castle="2" garrison="100" placed="true" x="-161.2880859375" y="309.75"/>
  <settlement id="59" name="Caerwent" county="44" realm="11" type="minor-settlement" castle="2" garrison="100" placed="true" x="8.978515625" y="342.4306640625"/>
  <settlement id="60" name="Govan" county="45" realm="12" type="minor-city" castle="4" garrison="500" placed="true" x="-88.0107421875" y="-128.7587890625"/>
  <settlement id="61" name="Dumbarton" county="45" realm="12" type="minor-settlement" castle="5" garrison="100" placed="true" x="-103.3466796875" y="-140.2177734375" notes="The Britons’ rock, taken by Olaf and Ivar in 870 after a siege of four months."/>
  <settlement id="62" name="Forteviot" county="48" realm="13" type="capital-city" castle="8" garrison="1000" placed="true" x="-39.447265625" y="-182.5341796875"/>
  <settlement id="63" name="Dunkeld" county="49" realm="13" type="minor-settlement" castle="2" garrison="100" placed="true" x="-42.2734375" y="-208.1337890625"/>
  <settlement id="64" name="Kilrymont" county="47" realm="13" type="village" placed="true" x="5.548828125" y="-181.2451171875"/>
  <settlement id="65" name="Dunnottar" county="50" realm="13" type="minor-settlement" castle="2" garrison="100" placed="true" x="41.244140625" y="-250.3740234375"/>
  <settlement id="66" name="Burghead" county="52" realm="13" type="minor-settlement" castle="2" garrison="100" placed="true" x="-33.888671875" y="-332.57421875"/>
  <settlement id="67" name="Dunadd" county="54" realm="13" type="minor-settlement" castle="2" garrison="100" placed="true" x="-160.01953125" y="-157.5107421875"/>
  <settlement id="68" name="Birsay" county="55" realm="14" type="minor-settlement" castle="2" garrison="100" placed="true" x="-22.8447265625" y="-491.42578125"/>
  <settlement id="69" name="Peel" county="57" realm="14" type="minor-settlement" castle="2" garrison="100" placed="true" x="-115.060546875" y="51.9248046875"/>
  <army id="1" name="Army of Wessex" realm="1" county="5" morale="14" baggage="12000"/>
  <army id="2" name="Great Heathen Army" realm="2" county="5" settlement="12" morale="12" baggage="12000"/>
  <army id="3" name="Ubba’s Raiders" realm="2" county="2" morale="12" baggage="6000"/>
  <army id="4" name="Fyrd of Kent" realm="1" county="10" morale="10"/>
  <army id="5" name="Host of the Boroughs" realm="2" county="21" morale="10"/>
  <army id="6" name="Riders of Jorvik" realm="5" county="21" morale="11"/>
  <army id="7" name="Army of Mercia" realm="3" county="16" morale="9" baggage="2000"/>
  <army id="8" name="Warband of Gwynedd" realm="7" county="40" morale="15"/>
  <army id="9" name="Host of Alba" realm="13" county="48" morale="10"/>
  <army id="10" name="Men of Bamburgh" realm="6" county="35" morale="10"/>
  <army id="11" name="Sigurd’s Host" realm="14" county="55" morale="13" baggage="3500"/>
  <contingent id="1" army="1" name="Fyrd" realm="1" kind="foot" men="1772" source="hired" hit-dice="1"/>
  <contingent id="2" army="1" name="Shire levy" realm="1" kind="foot" men="241" source="levy" hit-dice="1"/>
  <contingent id="3" army="1" name="Hearth troop" realm="1" kind="elite-foot" men="403" source="hired" hit-dice="1"/>
  <contingent id="4" army="1" name="Mounted thegns" realm="1" kind="mounted" men="322" source="hired" hit-dice="1"/>
  <contingent id="5" army="2" name="Spearmen" realm="2" kind="foot" men="1754" source="hired" hit-dice="1"/>
  <contingent id="6" army="2" name="Huskarls" realm="2" kind="elite-foot" men="702" source="hired" hit-dice="1"/>
  <contingent id="7" army="2" name="Men of Jorvik" realm="5" kind="foot" men="351" source="hired" hit-dice="1"/>
  <contingent id="8" army="3" name="Ships’ crews" realm="2" kind="foot" men="1000" source="hired" hit-dice="1"/>
  <contingent id="9" army="3" name="Raven guard" realm="2" kind="elite-foot" men="200" source="hired" hit-dice="1"/>
  <contingent id="10" army="4" name="Fyrd" realm="1" kind="foot" men="700" source="hired" hit-dice="1"/>
  <contingent id="11" army="4" name="Shire levy" realm="1" kind="foot" men="100" source="levy" hit-dice="1"/>
  <contingent id="12" army="5" name="Settlers" realm="2" kind="foot" men="900" source="hired" hit-dice="1"/>
  <contingent id="13" army="5" name="Borough levy" realm="2" kind="foot" men="200" source="levy" hit-dice="1"/>
  <contingent id="14" army="6" name="Riders" realm="5" kind="mounted" men="600" source="hired" hit-dice="1"/>
  <contingent id="15" army="7" name="Fyrd" realm="3" kind="foot" men="1200" source="hired" hit-dice="1"/>
  <contingent id="16" army="7" name="Mounted thegns" realm="3" kind="mounted" men="200" source="hired" hit-dice="1"/>
  <contingent id="17" army="8" name="Teulu" realm="7" kind="mounted" men="200" source="hired" hit-dice="1"/>
  <contingent id="18" army="8" name="Spearmen" realm="7" kind="foot" men="600" source="hired" hit-dice="1"/>
  <contingent id="19" army="9" name="Spearmen" realm="13" kind="foot" men="1000" source="hired" hit-dice="1"/>
  <contingent id="20" army="9" name="Levy" realm="13" kind="foot" men="300" source="levy" hit-dice="1"/>
  <contingent id="21" army="10" name="Fyrd" realm="6" kind="foot" men="600" source="hired" hit-dice="1"/>
  <contingent id="22" army="11" name="Ships’ crews" realm="14" kind="foot" men="900" source="hired" hit-dice="1"/>
  <character id="1" name="Alfred" realm="1" rank="king" class="warrior" level="11" skills="strategy" status="captured" captor="2" heir="6"/>
  <character id="2" name="Æthelnoth" realm="1" rank="ealdorman" class="warrior" level="8" army="1" status="mortally-wounded"/>
  <character id="3" name="Wulfred" realm="1" rank="bannerman" class="warrior" level="4" army="1" status="free"/>
  <character id="4" name="Odda" realm="1" rank="ealdorman" class="warrior" level="7" status="free"/>
  <character id="5" name="Sigehelm" realm="1" rank="ealdorman" class="warrior" level="5" army="4" status="free"/>
  <character id="6" name="Edward" realm="1" rank="lord" class="warrior" status="free"/>
  <character id="7" name="Guthrum" realm="2" rank="king" class="warrior" level="12" army="2" skills="battlewise" status="free"/>
  <character id="8" name="Oscytel" realm="2" rank="jarl" class="warrior" level="8" army="2" status="free"/>
  <character id="9" name="Anwend" realm="2" rank="earl" class="rogue" level="7" army="2" status="free"/>
  <character id="10" name="Ubba" realm="2" rank="jarl" class="warrior" level="13" army="3" skills="siegecraft" status="free"/>
  <character id="11" name="Thurferth" realm="2" rank="earl" class="warrior" level="5" army="5" status="free"/>
  <character id="12" name="Guthred" realm="5" rank="jarl" class="warrior" level="6" army="6" status="free"/>
  <character id="13" name="Ceolwulf" realm="3" rank="king" class="warrior" level="6" army="7" status="free"/>
  <character id="14" name="Æthelred" realm="3" rank="ealdorman" class="warrior" level="8" army="7" skills="engineering" status="free"/>
  <character id="15" name="Wærferth" realm="3" rank="lord" class="priest" level="5" status="free"/>
  <character id="16" name="Oswald" realm="4" rank="king" class="warrior" level="3" status="free"/>
  <character id="17" name="Ecgberht" realm="6" rank="king" class="warrior" level="5" army="10" status="free"/>
  <character id="18" name="Anarawd" realm="7" rank="king" class="warrior" level="8" army="8" status="free"/>
  <character id="19" name="Merfyn" realm="8" rank="king" class="warrior" level="5" status="free"/>
  <character id="20" name="Cadell" realm="9" rank="king" class="warrior" level="6" status="free"/>
  <character id="21" name="Hyfaidd" realm="10" rank="king" class="warrior" level="5" status="free"/>
  <character id="22" name="Asser" realm="10" rank="swornman" class="priest" level="3" status="free"/>
  <character id="23" name="Hywel" realm="11" rank="king" class="warrior" level="5" status="free"/>
  <character id="24" name="Rhun" realm="12" rank="king" class="warrior" level="6" status="free"/>
  <character id="25" name="Áed" realm="13" rank="king" class="warrior" level="6" army="9" status="free"/>
  <character id="26" name="Giric" realm="13" rank="lord" class="rogue" level="9" army="9" status="free"/>
  <character id="27" name="Sigurd" realm="14" rank="jarl" class="warrior" level="10" army="11" status="free"/>
  <spent-id id="1" name="absence" last="7"/>
  <atlas id="1" km-per-unit="1" projection="azimuthal -2.8999999999999999 54.700000000000003 1" image="1" image-x="-504.20751953125" image-y="-517.916015625" image-width="1042.1904296875" image-height="1042.1904296875"/>
  <image id="1" name="picture.png">
    <data>iVBORw0KGgoAAAANSUhEUgAAAEAAAABAEAIAAAB1mzrKAAAABGdBTUEAALGPC/xhBQAAACBjSFJNAAB6JgAAgIQAAPoAAACA6AAAdTAAAOpgAAA6mAAAF3CculE8AAAABmJLR0T///////8JWPfcAAAAB3RJTUUH6wEKBiwhk1+PdwAAARBJREFUeNrt21ENhTAMRuGRVBK4xMW9EpCwGsAPHQ8VcR44nwKSZf3bbWz3fV3nOQSJyrVvP/ozvisqxz5cAEzvgD/9Gd8VjyUIFTWXJQhkCMOicrgAoHjSEkSyC4JFuQNQhjDMEIYZwrCoaQki2QXBonIdliBOPIYwyjYU5iAGcwfAeg6wC8I4CcMcxGCGMMwQhvWrCEMY48MsmCUI5gLAvJCBOYjB+mmiXRDGDID5OhrmUQTMEIaZAbAuQXZBGEMYZgmCRU1PQ0nuAJivImDuAJgLAPNKEuYcAIvKdbgAHI8iYD5NhHkcDfNVBMw5AOaVJMz/hGH+pgqzBMEMYZiDGMw5ANaTsF0QxgyA2QXBXsTw2vZMIImhAAAAJXRFWHRkYXRlOmNyZWF0ZQAyMDI3LTAxLTEwVDA2OjQ0OjMzKzAwOjAwn7EC8gAAACV0RVh0ZGF0ZTptb2RpZnkAMjAyNy0wMS0xMFQwNjo0NDozMyswMDowMO7suk4AAAAASUVORK5CYII=</data>
  </image>
  <shape id="1" county="1" west="-201" north="408" east="-89" south="525">
    <outline>AgKqA6oD/YsZqtY/hg/fBKAHsQrlDok9ygW7GqYYlybcIu8MhK4Bz1C4C60Bvg62CeAdxB2kDMgHzAyrAaAW/xDCFIkh8AivGoghT8YprRCAnAGhkAHQMNcc3ATDKqUEzSzqDdcGkhJKnlXtKZgQpzG8E/d7kA3dFtgMwQjoH7MEqhCnEZoJhwX0CsQOrgfaPPYNhwzSD8gHpEGiDp4BwwOBDdkVvyr7EqkYnxSNA+EKpgb3FrUBox6mWVqsHOMC5B2bD7Ip6UeQAoknhgbrD6QKiQXuB/4BkBiVEdJBoTfgF/8y6jSXK+wUtRi8EM8fgAj5NiWXhwHKDJU8yhazOPEG6yr8A8saujyuAfwK9gqwI44WphL8I7QPyA74D4Ir4BPgFcwJjhn9B4o+7AXKLN8IpiyjDuomqA/UFYwXiFTIE/wjjQbiGMog/gXqCZoQsBe6ELQFyAyjBtYh6A7QNaUmsjbwAt4asAWqDoAc4g7EEtol5BjmBbwO2gz8Ba4ukhbsHP0C7CjqCtQc4wSSDt8W9gTdBtcDnQGoBbUC7AihCcAKlwn6BpEBA4kRoAMPjgf4CKQHngLoAdQHkhCtAbYMoQGMB4cHjA7zDs4IlyyxBIUIlgX4CbYOsBT6A9oe/QLWFpoCug2SCbECiAfvHvALC6wF1haYArAD7AG+BNID1QSEB84F1APCFfgDwwOGB70L9AbtBcgKjgL4CJgDwAySApQH6wbUAa0LG5EKwQXHEY0i8RGrENFLyxibJIcGlxqEA60iwA2zKYIYize8GZ/HAYwNvQq0CsUEDZ8ExQy5Cs0l+QcZvRL+C6srgAahEOYNmAjkI8EexiTtA9gRzAjmE5sS/CuvCbYK90GrBekU8AuJFeIUi0SKHssv4EWvEOANtwWHCe0NqUnvEM8HrQqgA+0FlAVj1BqrDNIf4BOkG/cOjgO1GKIPvwr2LcsoihS8C7UBxhf6DtgVVtwPwDDlA6oMgzG2R5cizwSLD9IG1SmGNI0Qzib9EZ8LuySNKuMLoxmSAcUjjwStDuEZtzTtFfsetyrzHeUi/RKLR88ZvSq3Gs8kngLPKIgSkwaeDMoCoDfDDsoW7xPcC70vgBCpGa4E4TUlmxTXCY0NwxDXBO8a</outline>
  </shape>
  <shape id="2" county="2" west="-111" north="383" east="-1" south="499">
    <outline>AgLwAvAC37UNkooz3Cb6F8Q0uAayFjqkHNUNsFOnV6YRkRyoC/MG+xatWYUasSnOK90CsAndGJEE7RGlD4kSgwLZCvo+pxvYSJULkqQBlQ/uI9cNinXdA8Igyw/KGIMFgm76G74i2gXEEN4T/QXsKOYJnBfZBO4Ypx2SHKMKnhXMEqgnngSWF6US9iacF/Ya2Aj+GLsVkBW7A9AK9gmsDtAO+waKHewDviuaEpgxkAviR9EN0Bj8AdAPngeIKNAl6QXeIfoJ0hP+G6YHxhjaE7IWoAe6IeAjlh34AZgLlAfcEP4YhibqGtwqowyWJrUDkBOxDMIWrxz8CMoDqF/gM94G8gioA7os+hr2COoZriXuEKwF0AWOB48BghCBG9QasxWoJawDrCX3EJwuzgXmIZslpBXVDuIB6TPjCoNG6i/9NO0Km1mIHNkOhAeBIfo29RiKDuVChBzrIccF7RDJDMMjoVDpB/kIkQrtAcMD4BGoDKoO0AbOE9wSsD6pAtIK4R7GIZcRqBzTGuRP2wOMJ6gP9EGhAeQRixrGAf8Y1gjzDtIRwQOaDpQD2BrODpIQoCwwvAzyAQeOB9MLniXVFaIMqxC2M/kP/AbtGJ0Q3QWIB90EwhOHCK4MwyTSD4cQ7A/rGd5PKoJQj0ngEt0W5wOVI+8M+wcLjRCgDN0OwQW7cuF/pULtOe82wBT5FeQWxQzKAYkSswftEc8V+AXzD7kEswW3J/8VhQrrCs0Gxwy0AfsPrAnrD9cGnQeHIkntGdcO3RSxMPECvxzUH/E7hwHJA4MZ8gSDCfcB4Bb1BOQEkQ7pCtMc/gLrKJEW6xz7Ba0uuw7ZDOMY5QXDEtkl/xvhDq8FqQ7vAt0apiaxNucOzzWkBtUhswXHDK8XuRDpCZkQySD9BY4G4RjHE/sjixeHVKcP0xWkDukm4AilLOsFySz+B4k+ywmNGd8T3xX3D4Ersw/HDqUS+yOvI40W+wr1Cg==</outline>
  </shape>
  <shape id="3" county="3" west="-54" north="356" east="46" south="432">
    <outline>AgKMAowC2cgG7KIxqB2RHNoE7RjlCZsX/gXrKMMQ3ROwF+YD6i6nAfQ51AeMRswQriuOEuomwh7CZZMBrjPpBrha2xbWXSaoFr8D0izXEboErAWLCpoe5geuBfgIqQWICuER+gi3HAbVGtMGjxenBOdh+wmRF54CxQPkEcoDhAqLB4gKuSy+GO8oiwuBEJ4CuQyeDLcMuA6nBeIRrAX+E/EI3nerjgGCH4UQtC3FDJwCxgOKH5QOjh/KGr5V9h2UPfod8E6sEfwmqBOIFdcDgCqZGZIWoQeuIukDnAG4DMcI/CisDNgR3hrWCMYOjg4inh7UGNYYuBOmPMkHmBfdHLAXpQbCLM8b9BqFAfQI/hDSIZEkjFLDJLQnpQ6sHu8Srg6tD4IprgLGE4gc5g+0FfwW/geiFXvKE+Eb1ByFDLglnxaiF8UG+BjTLagwpR+0Dq9pjAT7Ev4Ylx6eF7sOziPZIsockRTeGrcWsgWJJZ0FtR/sEaEM2jrVRcQc/yzvCNsh4xGfCwDtEKsF6RmtJfka9QinA7ks3QbxCKdf3zP7CMkDwRawHI8TsgyVJrYD2yqkDIUm6RrbEP0YlwuTB5Ud9wG5Id8jsRafB8UY2RP9G6UH+QnRE+oF3SGHKM8lzw+dB88Y+wHhR9INlzGPC70rmRKJHesDzw78BvUJqw68A88KvBWPFdcI/RibF/UaphL1Jp0ElRfLEqcn</outline>
  </shape>
  <shape id="4" county="4" west="-6" north="404" east="79" south="464">
    <outline>AgLcAdwBx0O21zarA6sltBWnJYIb0xqQAYEQzwWNB6ALANwh5BGALfAI1kXDHKIM2Tq2H+sRiiWeBbgWsQWSFN0a2iLJHLwOzSOYHp0X/BL9GLBpiwSmH7MO1C2nMMYG9xigFqEXhgy3JeIb0xyKEvwWjByADtoX2hiMCtgBhEKRBKgpiQuIHqcQkBT9AboeghXqEK4DignKCoIGoiWyJfYkim6WEvYYnhOgMYEG+iPoBI4kvA+MEcQR2wr6IYoQ1BicB/IfkhGmE5kD3ArpHaAicYIQqBH8HfoR7kbDEaQg4gTaEc4T+B2MBpAevUHxB9EXkgKLJsYQ0S2oK40J/wb9Bcsa+yH/C50ulwGTEOcf8wfVAf8p0EfWIesMlAvnCuoljjOQEvAGoiWKA+wGngW8A4gHU8ojlhLSCN0b3CX3CfYRuAKYDrME+gjJKNAHvVKAAaFFnR/JSZ8P/2e/C5k+9wudJN0PswzwAcUx8hOZFYQpqwXMM7oD8AjiH6wTrALUCt8H3BqlFZIgwwQExwLhMecF0RrJDIMX60HDOJd59Vupa/U9/ZUB9TaVJcgD7TyaDtMOjgfNBeUh</outline>
  </shape>
  <shape id="5" county="5" west="34" north="333" east="96" south="418">
    <outline>AgLqAeoB5LEE/r8x8BKtDqYOqx7EJLMnkiSLUv0Q0SGGAfMI0BvzGqYGwSzeHK8XygeXF7cTpTzTGNUYIZ0exQ6NDt0a1QirDNcRyAj7KJsBtwzkMN8FsASRB/UH2xG1AaslrhCTIM8Cmy7uFf0h1QOLJ7Yn6SyMOOMelCXDJ5YY2QzSHLcHjj/jUI409BLOJqMC6DH+CawWoBPwCLgDxDCjBPBj9SbMMa8EvCmxG8wG8wHYB/MBqxGMEoQI0hHqIago3ATaEc0Luh7PAeoh3RecIrQLrhOEG/4bugOGB70J7hrEC7wa2iLaFMwE6AiwAuwIjQ/QFaQZrDHSHc5me85DvCSqL+Eq6iCBD8QepgfUIaUL5DPuFswfyxegMswYyD+8E6galwW4FdMdoBvtD4wyvAK0DJ4SnBO0Af4Prwb0EakQmhnLG+wV/gSuHM8HzAyNF8QXUMgj3we8BdsZgATlEbYHvxOeKf0T5gzpI5IE6S7CEr0WmQOLEcMRjSS7D/kj5wSfMYIG9RidE4lulRKxJfUkgQahJYkJyQrpEK0DuR6BFY8U/gGHHqgQpymKC4NCkgSLCtcB2RfZGIsc/w2JEvsWfMkT/QehFbMV+xaHHOUPrQLFEw==</outline>
  </shape>
  <shape id="6" county="6" west="75" north="370" east="157" south="457">
    <outline>AgaAA6gCQBj4vwmsnDS+FpoD6i7BEuojkQT+E+UMwBOdKeYRtQfcGf8D4Ae7BU/HI44XwxfQB8sM/QStHMwb6xWqEJkZsAbzEbMB/Q+dEpsTuwKzDO4PizLUHZ8bmAW3FbsTpxrLGMc/zBefMu0Wyx+mC+MzpQfTIYIPwx7iKukg5hzzBcQi7gLqIooR4BCcA5peoRDsSdgTmAyHAvgkmyawDvMDgh3SBPoe7weSTqIMxCSjBuQxwCC2E4YTwh+wDb4T6BTaEYUE/CKNGJQmsAvaKPgVpwriHL4PkiPcAaYVuSjuGxqOB7xU9kL9BtYcgA3CGPggyhKoENIWhiTICZAVlCGsGY4YzznoEcEnvD+rMNgfUZY3lSOUGIMH1hzdFpAdoATyH40clibtAaQO3AOsDOYc7hnWA8oK9RTeN54DviPPCYoSgRf1EucSmguPCiSEBu0a7Q69CJ8u6wX7GlzZEOQFoRDIF98W7k6BC5YJzw4ywQyBBdEMrQrbA5EO/B2dPZgExwzbBOEIxQzlBr8WmQHlP6AMgCa2JPAE8g+AAfAokw3IDrMN8gPXJusQvwuxCp0I5w+POeMlzzfPF60ojy+3JKkWoW/1O7kE7gHGA+oI9CnaEqQK2Ajab7Z/rgbUIccGhAmzaaQSlQLOA7YL0gi8AtAK5UikE40V1A67HvsC3xHKDq0dvDmXE7UB+RfHD4Ma0QbXS48L11qIJdUOxQGLBo8ezRP3HeEE2RHEEaMg+RHtRqcR+x1ygRDqHZ8imgPbCpERpRObB/EfiRDTGKa7AtSjA9ARuReGFfsT1COFFsxIvSGHBLYV/hGTArQNzwW4DvsKtjHhO+YbzxDCDSWeugH6QJocigGqEv4L2gGKF74NjwL8BtwIvA/QH23YCvEJ+AqDOYAVuST2ILcGsg7pAexBo1+kItcppga5FO8E9y61G5WmAZ933zOQCOca3g6Y8ASZhwL6C6kQ8BiDJtoOlAOkCbYKvQrgHB7yCPgV3hTEAs4KzxdUh0bJChGpBQ==</outline>
  </shape>
  <shape id="7" county="7" west="85" north="324" east="168" south="378">
    <outline>AgLaAdoBjuUKnNcpvj2PEaoZnwKsLaAGkDnlC/YKxwW4BoEJ+gLtEdoJ7wriK/MQwiDNGZo8ixPgCasH1hKZAuQYrBieAagFvwqwF9oD2hGeHMwdcfQIpROuGSS4DNoErgyEJJYf/BuuD4wV6gTQHoghshb0C/AGwAqGFIwzgwGIMNwSuijYAsAT2QL8GNQw2CfsNO4coitOzjyDN7QQvzDCCu0Tni/nDeIloASIDPUDpBCTC6YW1yCCFpsE4BeIEfoOkBP+MsglkBbyIrATlhGGBbYT/gTQEaAKygjcGPAJrhL+EvYjhg2EGKwW9hiWD9gcwBuZHZAY21T4GZcnmBrhCswunQ+WC4tDnBmXMsghvy32BKcd4hnZKPcVkyavC/sijhjZEYYEvRPnFMEfrw21E4UT4zG/IMMkpAaRTqEM+R7wB4Ed0QSvDvQD9yScJpcMiALrSdcTmV6iEN8QmwPpIokRwyLtAuUc9AW7JKkvfM1D0R3NZqMZqzGOD88VrwLrCMsE5wjZItkUwwu7Gr4J7Rq5A4UHgxv9G7MLrRPeF5si0AHpIc4LuR7bBNkR6SGnKIMI0RE=</outline>
  </shape>
  <shape id="8" county="8" west="142" north="351" east="210" south="403">
    <outline>AgLIAcgBgooSsuUv2wGlFb0PkSOoCuEcqB3hGcAt9QSYMschjEObGZ4PlQviCssumCeXGtxU9xmaHY8YuAO6A8QK1A/UII4Njj0tlCrFIegemwjkFokPwgqzELMHiRWBDocTL9UKuAeVCfQY9RDkCdkFkijOBaQtoQX0MOca8g7LEIALmQLmPeMH4B+XCsgPlAGoFaAGsjaqAbQnqQyICzu4H6wJpALYAYIJlgPjIL5BZ5QHshDWFJYFyhHPAagO3RG6G5YDghe1Jv4m0wu4KekinhOzB5oJuwW+HswC5giOH/I1rDPOOCmmLqYQ6CvxGOwSwQOmF8oG0hj4F7oL8gS+CocF1gyVILAh6SO0GpEL+ByvQtoStSasE/cRiQHDFO8Jtz2yAr0I5AzDA4YZvweYCZ8ZtA2XCzbTL+UR6Q7LJvshmwvfE88U1zLRCpsMmgKbK54s/xzkArMvmhWbUIEY6UPwDNcY4QLHFMsNqxmNGI8VkyGFJMcJpxDRFvcgyRL/DMEY/gbVHLtU9UIZjQc=</outline>
  </shape>
  <shape id="9" county="9" west="139" north="391" east="256" south="439">
    <outline>AgLgAeABkMgRsos28gjlA94bgw/cB8UFE6sFmRjRFNAJiRKdA70j9hTdN9UDyQrlHO0Z2wOrDO4Bow6OHJUmnwTxH94Wjx2EB9UcliOTGFKVN6ww1x/CJ7s/0DnnEcgUzA3YGOIC6kPvDJxQghi0L5kVgB3jApwrnSycDJkC2DLSCuAT0BT8IZwL6g7MJtQv5hGYCzWgGbMNwAeXCcQDhRm+COMMuD2xAsQU8An4EYoBtiarE7BC2RKSC/cc6iOzGpYgryGHAcIcohfuMNwFqgPsGboCsjm9EvIuhQKkK9QRsg1L6FDVE6ws4g+WB6wKxAHiId4L9Av6MKYRhCfPA6wXoBSwNtUinBq0CYwOxg2aF+gnqCfiGIoS6BnIJt4I1BvQDu4CqgzVCPgc/gOgDKIRmB/UGrgQmVySWuUU3guBhgL2Sqsk2hGJFLQd8QLoCr0d9hSbJqw11xT4EMMwswGpRM0QkS3PAeUq1RrfOtUE0/IB/0mbHL0C8RSgDdsPTMUUkQjvLtIK/0agHfdUnBHZYKYD/12oEYGJAeQw7R6JD8EF3AOhBc4MrAWoHN8CthXNEeAOoQssySznFc1D4Si7E/ML</outline>
  </shape>
  <shape id="10" county="10" west="201" north="351" east="302" south="415">
    <outline>AgSkAogCHK6eGZKcLrQHmQnqIp0T1Au3KbYm/SaVA4EX3hG5G9ABpw6VBckRsRDVFGiTB+QgvUGKNdIWnBZoxi/tA7Qd+AzSIsgFihnyDrwsxAGKNv0eqBbCApYMSYUC1AOBD7IL2SLSEZpF2Q/OC4EN/AG3Bf4Fww60Na0U3ibvAbYYSsCLAZgQrhbKGaYEsBONBoAL1ROsBoU6/QX5L8gp9yHKCtkMig32GeYetgPOAYhuEdQYigTkCJsCgwvnFK8D/RbkAf0IvAbxA5gMT/YG/gTaFfA32BbyHoi1AbAP+Fy1CsJCiRmQe8sazLIBpxycYLEJ+A6ACMAEqhPzC6o9nwvcEIkrmAbLA7wO0gaCJYYioFWsBcQhZLpFuxDMPdUb0irnGcwRjT3mGtEZjBXZI4wCkRG8DbEMxBLfF9APz1/IDMMU0A2DJNIlm0escooCiieyDc49yQXWFeUTmgi7HwmNe7MitR79AYUWogiPIeIh0xq3EKERlx/9A58M1gj3HO0CqQzTG88OxybdCIkS5xmnJ+EYmRfnJ4sOxQ2bGrMJrzbWIqsXnxSDJ9AD+TClEd0L8wvDAeEhlQerCqss4Q/nUNYTsQ1MoyvTEfEuhgKxOb4S6xm5AtsFqQOhF+0wiAHBHIgF1QzxBL0K9xe5C8kG0RjCA6UX8hjrEqUQ5ysqpS6rM804jR/xNcsC5Qj0qAbH1QG4DOknuAmVC9QHlQK+kQGaKtAbjhKuFcgZqAWQJbcVtA/3J5IC92j1BpUKhQOXHpEZ9xadJA==</outline>
  </shape>
  <shape id="11" county="11" west="9" north="292" east="90" south="366">
    <outline>AgKYApgCqrIBkrMovQ/9H8w9oQe8BbsM4QenFZYCuQz+IaseyBH5CLpz+guQItwIhnCvC6ADjwfBDr0jgBrfM/8I+R/iCqce4wXvKNQJpx6bAeERmRSBR9AT5wqkMZgDoCaXCegL4xqSDoEJsBC9BaoP0gGmGYAOjBiqA+4RsiOUF+QP/BKwI4YXqAOCK5wa3B/ZBYYi2gayEN8DtB/RHqQFiRC/Af8fzgfTA9BNkwieEvcanA+pB8YmnBGuLLwm+COBDbYzzQLMEYQFgAreCMQDlg6wDK4T+juaLagi+BL8B/AP1RXQDtsKtg7DAbIluRvgPuUWtBDNDIIi/waEKagK3BjSLZ4f/gfuD/EB6hGJEJgZ/gfwD2mCEPUZ2B6lBcYM3AWuDJwg1A3UBJQOnwa6FeEJiAnLBvQBuymyG8sxsATvY/YmwzCkBO8ItwOrFp8T5zH9Cc0mpAKNNPMSjT/kUNEcuAeVGNoMkyXEJ4s45B61J+os1gOMJ+0V/iHQApwurRCUILYBrCX2B9wRrwSSB+Mw4AWtIuoDkRaiB/8pmhmHFdgD+yanE+9OqxGTPfkdvVX1HY0fyRqJH5MOmwLFA7IOywOqGM8TtGe3sAHgHZ8XsgWfHrIQ0yPIbKd7zEnrJcYG9wisBa8V6wfBE98HhwexBMwDywimHu0J+gj7FeoKjS36CuMIsgX5Io451Un4M7U83EzbBrcc7xzXMaEi5RirA7kMqg+VJwPTCr8a2xGLK70z</outline>
  </shape>
  <shape id="12" county="12" west="82" north="281" east="165" south="358">
    <outline>AgKUApQC+LMKuqsnzgyBIuYWsxC6G98+xAGxJdwKtQ7WFc8O+wfvD6ci9xKqG4cE4kubM9Qf+QXQFdMO9gLtEfUF/xboEPUjygLRI/AWgQT2Et8lvCOZHcoeU/AkoQ3gDKUQjgjRHNYiyiTOP/4KpCL8ENgUmiqYHt4bnA2eA/oVggO2HacE4BzcC/QVmgH6J88U5A77E4QOvweIDLoB6DHiFY4ewhTYKZIEhwOuLqZOuDjKEdAmliPwJ5gMxijBDaoZgB2SD5AQtBiSHKIWyBukJvgszh64I+AHmQeIMpoZhEHqDsIPjgfOMYwi8h66EfIb7SacGiX2GLsc7inlAo4QsBD4G4gRojGlO5ow8xC6GewWtBasBPIfvxiEH7AGwBrVDpQbhQW1E68TlRGPFvEi/TLHJfkOjxPfF4cRgRacBKUW2CCjEJQLhwz2A+ElnwSdL+gNwQruE7MQwDDNPIQ3oStN6zTtHNMw1yfaAvsY1wK/E9sSuSiEAYcwhRSLM+8GvwqxFvMLzx6HIYsV6QT7G60PgySVH9kErQwjtwymE60ZcvMInRzLHdkD2RHACq8XnQGnBeMYqxjVEpoC3wmsB5k8jBPBIM4Z4Sv0ENkJ8Ar5Au4RtwaCCfUKyAWPOeYLqy2fBqkZoAK9PZAR1wf0AeIJhwmgBrkV0wSTDpsg0w3bBa0MpgXFDPYZ1x5qgRD9B+8PihCXGfIB6RH9B+0P0S2dH6cK2xg=</outline>
  </shape>
  <shape id="13" county="13" west="156" north="312" east="209" south="366">
    <outline>AgKcAZwBkNkTtpAsrwa/GsAYgx+rBPEf6xazFvQQuRmmO5kwhxGhMa8Q9xvmAo0QvBztKSb1GO4mmxq5EfEbiyLxHo0HzTHpDsEPmRmDQZoHhzKaJPsCwCOnGJo9+wqYKcwOyB+EFq4QkQTaUKwLphS+DfYM1hbwJsAn4ibUBeg6vCjGKvJKlhjiGbgFvhqyMLwz1jmkIbgywhGwCqAK1AHwKJYsyDOiEpYo1BmuVNQEkgW3H6sJhws8syeqDLE2qQGnFZ8Gxw+TAd8fmArlPeQH/wqaAvEOzBDzMOgaoy2iBZEozQXjCdoF8xj2ELcHlgkw1gqCDogTtAeKFcEKtBDjFooP5x6cCJMqxiGNPS7TII0NwwrTD7cDuQPXHL8b9RiVD4MYqxb1I4UNrRL9EtsY7wmfCskI/QTPEQ==</outline>
  </shape>
  <shape id="14" county="14" west="26" north="243" east="76" south="302">
    <outline>AgKuAa4BsKgDiPAishTLPPImkzmTAe8I3ynlP6EB/x+CDpkXgBvPHMERnxXBBZcOjAK7DKAroyCeBYcgtEnvNYYOnQeYKdMF4BfTDKIF6xHLA+8ouAeJEJYehxKiN6IB2iP1A9ognBPKIOIG4hPyFq4dyAjmFOIPuDfgC9IjjwuCGJAMjAmOHoIgvijFAb4sthnWH90D3iqUCsYa6wWOMPgciCyaGLYR5Ba8QW2EEI8UuCcU1grwH8QP+BLOGKwC0gr1E9Y1/wSoHvIFsBzZDYIi7wSaJ/UZwhfFJpsRmw+qB50S+BrPTZQIzQfUA8ABgCCjBYoQsx/SHrEQ4AOFItkG2x/aBYErmxqFF6cD+xKvI5MX4w/tEbEjixipA6UZ/w2pD9EBrxC+BZEOggnnC+QanyaYCaMxlwPPE+gK4RPfCMka7S9g9TixD48O3RPjCOsS9S++CKMu0wbfEa8P2RE=</outline>
  </shape>
  <shape id="15" county="15" west="-23" north="259" east="35" south="322">
    <outline>AgK2AbYBuegCnNIj9iK+BYIvoQyoD6MFmBmhFcIpqQy0EJcOzgXlQeAImw6QJfcfkBmbLpECxxOxKsMsxBKLFwSBEL8TkyeiD+8YnhyGEPoL4QHsYe0olhuCEKwdjAf4F4wXsiqxBfJItBOYWaQD/BeuDNQg/Ab0FpAO2EbZBaIBgCDgKeY/lAHwCPEmlDmxFMw8hQH0CLAP2hHUBuARvQikLuwS9i/eE+QIsg+QDl/2OMoa7i/iE+AImhSCR5wB4hHTCage5AXwKOEKqB6ACfof/xngM8IOviOfA5AHhXCwC48i2wi5c/kLxxH6CP0hrB6VAroM4geoFbsFvAzLPaIHuQ+ZHvcUpRWpDrccmyP9H8EFjSfzCbkMzTO1HIcMyROFF/8P6RS7HM0d2QrREgGRGO4ItxveEa8x1gHtIO8RmTvDBYMBgRCRDqMepgKdHqkEuwy1HKsOwQafDsYD1zqUDJceowStFcEf6SqlBOcR</outline>
  </shape>
  <shape id="16" county="16" west="-17" north="184" east="42" south="266">
    <outline>AgL0AfQB2/oBxsUarBLBE5AcozXsC9EK8CiRDpYCmw77DushhA6ZHqwEnR7EB+8IpCHrCLAF8QiHAbkMoRO9HJYCnQ6gIaUVjhCdHvkOryWgA6slqQXXGtwpvgzgGtUK6hvkAc4Y1gqGH44XyBeMB+IaBaIy7xGyJAvCFrIM8inkKJwR7BjaRZQM6Bm4E4QPogXmKrsO2iqVGaIT1wP4K74B/hzWCLQV9wGjB94arATwCKAenBycAvAI/xKkJ7AE0grMFewPmAG4DO0PlCDqB6YlhQSiHsIF4BHWFbIT2hC6Q+0y6mV/8giMDJQegwKeDv8PoheJA8wT7hbcGJ4N2CHiFbATtxesJ5gBnA6UDZ4V/xDAJeoHlh7uFdwY7gScPrcHihDMA/AooQXsEd8X1AyXKdQFhQ6eB7NJ8DWdBYggnyukIIsCvAzCBZgOwhGgFf8a0ByBDpoX10baBfMWjw7TIPsG+xetDJdZowPxSLMTsSqyBfcXixerHYsHlRuBEOth7ij5C+IBnRyFEMEtyTyXA+UhuwafDtsW3xq/INMT0QrBPKIckR6aHM0K6DDVIdAguVytBeUh9hiNJ+MKjxehH+0h2AiNF5oCgSCZA4EQ9QznEaUFny6REKEOwSPTE9UY7yHjGbUVnwSBEA==</outline>
  </shape>
  <shape id="17" county="17" west="36" north="167" east="93" south="250">
    <outline>AgLeAd4B9tUEtPoW4weHJ6YFsQXMCc8DuiWCBYQvlwK6SfketAeXB16DINwQ3yO1A6cVsBijEOIuwRCaTYk47Bz8BMxPxjKSPaAWxBK2GqggihPuIO401hToFuINvjrvEe4Td/QIpCiIKuYH1BGJA/oI0R3qFccNrBfNH4oksQrCFf0B2gqICsQa/xX2I+wF+B+BBZoXgk68KcgboCqOCYwe0AbKCoYbuAiCFoociBmuEawloCibCKQX1Cj6KZIn/knCD4gV6geKDtII4jjlIuMLrxIskRG4B/cQ8BO9JaAUiSHAGYFR2AaFHtwOsQacB5wI5iirGPoj4wuKCesY+APVF4QL8yKcO6cfrAnnGa4QgRiPDNEjkAu3N98L5RThD60dxwjhE/EWySDhBtkgmxPZI/YDoTehAZUeiBLtBJs+7RXbGOkHlR6AEb8lkw2dFZcBmw64F6sn4RWvE50N1yHtFtsYigPLE4AQoReEAp0OiwyTHoAB8QjuMull2RC5Q9UVsRPBBd8RhgShHukHpSXuD5MglwG3DMsV6w+vBNEKgBOjJ5sC7wifHpscqwTvCKQH3RraC+EKkAO9DKMc2Tg=</outline>
  </shape>
  <shape id="18" county="18" west="65" north="231" east="121" south="302">
    <outline>AgK6AboB5qoInIQfqB+rCfQimzvWF4ML7Bj3A+QLiQmsGPkjmwjlKLIGmweGHtsOglHXBoohvxm+JZ8U+BDvE5IRtwewEivmIuQLuhaiKrIQyAigHMYGqCfiErgZlBrCHc4N5B2GGrYc6AveDcAh9BWYCpQL/g3xFdIn3FagLKohgiHEBo4u1B3ADaoWsBjGEowD/AbOEf8C4ArdQqwcuw/6I6UW1hfnBbAe2R6MJh+wJesm8hDfLpo4FJAHqBbQFokB7DGNCNIc3wymEO8kog3JHlS7I5od9RLgJe8WggTJAtIj5xD2I/YFgBf1Au4RzxXUDtMf+gXhS5wzqRuIBPk7mS2vDK0TwwOVDv8J3QjLEYMFtTPOAvcjgg2tLLsm9hnBF/AEmSfaDYEi8QWvHIAFpx72E9U1qwLRCvcSzRjvH8MPE9UKkBS3J26DEOMWu0GZGLUR9xyHLOwFjTCTCsUa3gPdKrUZ1R/GAb0sgSC9KIsJjR4=</outline>
  </shape>
  <shape id="19" county="19" west="-24" north="106" east="62" south="194">
    <outline>AgLSAtICi+kBpIMUgiPmKp4Dmw6DA6M+pxfRI/kkzUyRKIk5nwa/HJYCtwzmDPsPvk2lE/Qx1yHUC+gB2gySB9oMhBCESeKzAZgU9hjMK9gaxirEA44C4xG4B6sFyAkBnBTwCJoUA8ga2wroDZEHpgXzCJcCnR7aDK8VvgitBZATBeQN2wrBCMMDvzywDqcFyAPxD6Ie/RCSB4EipQXJK5kOvyrxGI0TgRD7EOcRwRqTJ51j79MBzSCBSYcCnw6WAvEYygnVGo43k17WHv0vjDvtSNoh1Rr6Eo8X9xKrBY0W4wHeItUKvAkAoi3KI4oV1BruEI4Hzh6MJ9oNqAWyB9YKwAicHuIhlA6OFNIa1DCAJ/YkuwXyEuEavBzXA6gr2giSKf8BzDaDK6IdqSfUDbUF5iLEAeQfjhXUH6YDxgu3BYIY8RrCNIUUulDIJLQY4A/oCuYYniKoKtYboBOoD4ouphTGEaIRhB6oFfwNkiDOH9gGzBrbItgOmwbgCrMB+jieDrQjhQPcCu0R1gzdHjLFDLAOhxPgXIAG0jr1FNoc7iOYQ1j2OKQQwBrJEoQypgPuCLIgtCGZTYo44S7CEK8YpBC2A6gV2xDgI12EILMHmAe5Sfoegy+YArklgQXLCdADpQWyBeQHiCfhEM4spBzaOI8DvgzZC+IKsxX4Af0c1Qj3K70BoRPYA9kqlhnlKrwOgw+hBecZtxPZRZMMmxHrGPEp4yjBFrEMsSQMoTLwEeEaBscXiweFH40XzRjVCukb4wHfGtYK2ym9DPENrQWFEaMumxOFEI8S2xqFMKsOnxOIB7MluAPRK4kpnQTzCLwG4RGIEJUO2QzdGp8V0xN/nQ6qE9shBPEI5Q2HEJ0HzzP3EP0YhQS9LLscwTWFAoEQ</outline>
  </shape>
  <shape id="20" county="20" west="53" north="129" east="114" south="218">
    <outline>AgLmAeYB3vMGuOUS/wXROogT31zGDK8O3h4x7hHVDIYD2wqdDrMjtAH5OJwG3wrcItcOshfKCN4N+QHgJdUXyjHNCfYzqAb2H/oL5CLXB/AOqAOQHaghqg/+HYYfhBOGDPYWzgj6BoojvgacLtwizAr6NuARzCi0NsRCxA3wJrA25AeaGeMO4AwhgEmaIIwt2xvWCJg1kBvAFo4ini/qBZoV6w3qLIYDiifBB/Iqngq4Gp0L0BXRGrQChyugH1ieHscKygWRIsYCvxuIDYED/Ai4DZYc4QisJ5gL8BbJCegz9gGOJ4Azlk2cGaoYtAy0GoAM0AikEfgE9Am6CqkSkCvCAvoP9hWIE/QcoCjNN+INlR25BvkbUJ8dgQq5Vqoe/RuZAb8IwgWZBsoMyQKKIK8b5h6fM64Wzy+wLakhlgSrJZ8ohxmtEYEWiRyFG7cIzwbJCo0Jix7HG58qgU67KYIFmRfrBfcfgBb1I4cKwxr+AdkKsgrBFc4fiSTIDasX0h3pFYoD+QjlB9MRoyiHKnjzCPAR7RPhDb061RTnFu0g7TSnIIkTwxK1GpE9nxbLT8Uy6xz7BLEgsyGlA+0IyhKDMqMQvxpX9TjtI5dD</outline>
  </shape>
  <shape id="21" county="21" west="102" north="131" east="149" south="211">
    <outline>AgLCAcIBtO4M/JgWwBuHDZIixQLICskFV50eiCufH9IaswKeC88VnQq3GsIH8SqFA4kn7A3pLOkFmRWNIp0vjxu/FtUIlzWEBckMtRjZLZYGhQn0KKUWphKfIvRH62H4EuUFqDjYBcosxSa2Ir0UzBT1FY4URbIS3g3gDS/KZLsm0gSMDoQb5hLcEZYakB32EJ4bjBjuB8wxqQSWIMYFxirxDbwgmwGkHpsN/hP9CaI50hWyL5kFqie8G54/twKAGf4FlhWMNeoazATGCt0KsCC9FfYeY/YI7AW4M6gniD3JCfQjmwGmHucS6g6pJ44KxQTqGvsNniIp+BjVJModowneDNoEjA6ULoAk7ROyEqE0nAyJG40IkTwHiwzoHIUtliqRC5wZzw62EKkEoifXIOQZ9R30B90v5Q6ZI5Ef5RG7GJsP3QaRMIgK8xyfKPUVhxPBAvkPqhKPK/MJuQqjEfcE/wvPCLMMsxqbGakY/zKVTfUBjSfKCeczlwvvFuIIqye3DZUc</outline>
  </shape>
  <shape id="22" county="22" west="85" north="197" east="156" south="259">
    <outline>AgK6AboBkuUKvpkbqiGVBNAvry2gM60WsBvlHsoCiSCaBskMwAjBBf4bmgG6VqkeoB2CCvobT5YdugbON+ENkjCHCpwP3gbmEbwYmiOSH94v5g72HfMH2CDjGaoEoSfQDrUQkgubGYYtlSqMDOcckjwIihuOCKI0mwzuE7ES8AqABcoVwCb+F9wLqBS0H64crg2AFNwUtB3CC/InjCQ3zBOPCvQTlgP4H4EbkB9rlAfgDIgc1wvEJ64WmhiaD/Akmw2WO/YDnhWVMrQT1RnEK98v+h37FIAWxyiEE/8Kyh71L44cgwaYENoI9CavGNQ5vAfMIYMb2imMBcYa2yqQGp8q3gS/HIQfiR6iDZMbXNcovxKRKOYCkxL2DMUSiwOpFq8Y0x2/DcMGjS6pIYEh21afLPIV0SeTC/0N8xWXCt0NvyG1HOcL4x2FGsEdzQ23GZMapyfhEp8cxQaxEMcIuRahKtEI4TjpB4kOwQ+HFZEn/UnTKPkp</outline>
  </shape>
  <shape id="23" county="23" west="136" north="106" east="218" south="231">
    <outline>AgKqAqoCkJoRrJYQ+C35FLAEsR6wFpMdXtkK2Q/jHYIJpRDYF6cUgQj1NtINmQKOB48J5QqvKpQJ+wqGNJsV9ArZFb4Ehxl4ywOaBBG8HXn+Hp4NjjfyKL4IwAH8IaUYgDCPDpoF+QGMXpMVujaNCYYQxAaEDIIM+kvucIAglCSeK4QZ0CnEJYoS6gKgJLoH2FH0U/xR1DzqKtAKwhLWC7QMohHGCtAvlCagF9YF1Aj/A8IFwAP8BtgTsA2SEvQZ1nW4qQLOD/ZrpwLuKs8J4C6lCsQg/y28F6dlgmr9GJARz1jIhwGDOsAy6wrOFzjUCu4I4gaWEVvaSoUMxkSQLdRO0GWAAqQVngaoE9sC1DyHBa4HkRuRBPsh4Qz5J+kBkRKqBOEPygmhGLYmrU6qI9cyJMkdoQuxFp4GjxCQHZcp/havK8Qz5wvYV6cO9hXHLc8Dhy7vEbUitxmJTOAS0TybA4cNjQOVFesSpRyTBokX1wu7FaQElR2AIY8cbfUDnRWcDZU7mQ/vJK0WmRjYC8Mn3wyHHGyTB4Ibjx+VA/cfkArzEzjLE/EniySzHcEL/xPbFK0crQ2nFLMf/RfbC8kVvybvCv8Eky7/I9kEiw6kCd0M1iTJHSr3GPwNnSLGBOkaqieNCugS6Q6cAaUeygnzI6cnhz3rBbczZPUIvhX1Ht4KryDLBMUKizXpGv0FlRW4Av8YuxudP5oFqSfRFbEv/gmhOZwN/ROcAaMe8g27IMUFxSqqBJUg7QfLMZ0bixiPHfUQ2xGVGoMb5RLRBIsO</outline>
  </shape>
  <shape id="24" county="24" west="106" north="225" east="184" south="291">
    <outline>AgLUAdQBktYNjI8i7CbxECCvJdoeiyboBa8ephbVF7wP+SPeQqscgAPfCvsGzRGUEvUMkijlAtgowBKUG1uKHqENwByDH6Aq3QTcKo8aiwXFGoQb2Sm7B8shsBjTOdkI8yaEBpcQ9i+NHIALyR7IKIMT/BT/FeAv+R3WGcMrljKzE5AcbpYd/yC8FaMEihfYC6YclAaWFewSiA2OA9I8nAOKTN8StiK4GYgu8BHILdADzAXOIfgQ+BKDAo4gjAywIekB/AjlEdoQ5w2QJPExyhwulCfjFcAbtwakIONIrh2NE7Irty2cJa8SwEK+CeYW5wHgCp0H9grHF8ALtxD/AsUvwgq/JYYT8y3NBakUqgu7DOY1hA7mHYcF0AzvG5APiRjlAoEQmAu5E8Qp7gyKHPcF4hO7I/AS8SSgCMMbph2nLKgR3wueCesUmCT9BqwXxAH8D7gM8A3EAfwP1ymRBI0ewRTnMeEVhwy5AYMOwAfjDvwT+SfQFPMVmQHfHNsLtR2oBPkVgQObDZ0Dlx7dG9cUmSqjIvsQzT/9CtUiySSKAesxpxbPFhOPBw==</outline>
  </shape>
  <shape id="25" county="25" west="138" north="263" east="207" south="330">
    <outline>AgLGAcYBsqkR7OYj7BSXJOALnQmoLKcRxBulHfIknwi8I+8S+AXhE+0MiRy6E8MpghCXC4oY5gLwG48PiAXPDIMO5R28DOU1qhSpC/QtzgXAJYUTxi/BCrgQgAPGEMYGrBxmxA+uCPghliTUHPYnghv4F5IL3AagJpQC7AieA4YLtCHCGcILjEGwL9AoxgX+COIG8AW6CqIDrhytD+Q3uAHsCNISxh2OAs4asBK2FvYfjASwHMgZxCzmEew9/w6qCewNL8Qs5jnULegNuA/jA7IO9RKyFOECygzkBcoh6xTKG134CKIFkhXCG6obhwOYIJMMthnyH+RO4AOcJeMlji6xTyODGZIIwwi6B8kG4By9C74Q+Rv2Eqkd7AuVGOEZxSrxSuc6uyjhJtMF7ya/J/UM1RalFL0N2VCrC60QkgTHH4MWlynLDpk9/Aq/I6gYmST8Arcj3wf3LM0exxujJpEcoRaPELMY/xyRD8INqRmXDMUolSPvJ8kRzyalTrc4iAOtLsMB+w+3DO8NwwH7Dw==</outline>
  </shape>
  <shape id="26" county="26" west="165" north="211" east="233" south="293">
    <outline>AgLcAdwBvO0U5vIgngf1CugB3wq9CeUWsBK/QrgtmyWOE7Er5EitHbgGoyDkFb8bLZMn8jHJHOgNjyTmEdkQ6gH7CIsMryGEAo0g9xD3EssFzSGoDvUV6AvXV7ArwzOYKf0WkBCPHbIWnQbKHaIL2DIjrk6pI6IYtSbiD8kJkhKpBPon6gH8IeIMkhuSBIABjBfkC9IWwCeYJ/sS2CLcCKoa/B60EIgM+hviFtYZyA3kJOwZji22GaYLohPYEqIYyAk1og6aEcgUzhuUC54KmgrgB6waswncHoAZ9C6gA4AX+BSiHYIeyg6YB/QNyQHGDLMT8BmfAdIT4ReeMcc8sB+7DJok/QHySvARgCGMB6Qjqwv4Jb8m/ijYDeAkwBGQGL4F6i/BH5Yc8QuiG4MZ+AKzLZUM2S64B60U6Am9DOYOhxj2MoUWqhazSrgB2xnIDcMoCY0e3A3rPYAPwyzlEa8cxxn1H4sErxK1Fo0CzRrREsUdtwHrCK4P4zehA60c7wW5Cv0I4QbPKMUFi0GvL8EZwQuFC7Mh6widA58mkwKRC9sGgRv3F9Mc9Sf3IZUkww+tCKscZcUQxQY=</outline>
  </shape>
  <shape id="27" county="27" west="192" north="280" east="288" south="356">
    <outline>AgKqAqoCmp4Y5oUp+hv1Er4LvRDKBt8cxAi5B4QZkQiyTyTkJY0u3wObJfEf406UDLUZiAOXIMEbqRuhBZEVXvcI7BTJG+MFySHiAskM9hKxFOQDsQ7nDbcP5TnTLTDDLKkJ6w2OHtsNxCgK3BnHDbRKtwGGFqkWiBj1Mr4M5Q6uFOcJ2i63B7QtlgyEGfcC8guhG8IflRzoIB6kM9oUgCH0GvIcpgm8F9ggxlSgMf4Dhg6VBsoergmADNwxyB2QDJYB9BjPBvQ41y2aN8kNhAqGA5QUmh3EGeQFzifoFsY6wgeAK/or5FK8G+41QrQVvAnMGuoDph2UILYWzgfsFcYQ1xrSIfgY5gy2Io4FsAWLAtgHOf4RrR/gAq4cgwfaHn3sAcMu0DSdHMwa5zCOIa0t7BCtQMQMrxXZB7E090fzD7MdlQjCIJkHpgmnJMoVly68K5cGmjL3BeQM6SyOHess1w3nFPACjyuEFIEeyBH3AbgF/Af4BJYnvAqyD8oUggtJzg7jEOQY/QvuS5UbxCvNIOYSYtwQhBjbB7IppA6aKNcKphssijDrFZAayhu/AdgL7AvxE4Yq4RSIGtkzijGFLvge/SaIEqEi4gG/SfUGjSuWAsUbqBq7J4gJ1QyMDd0HMP8P8wmpGJgB8VGKG6cLoiuPCLQQlQxKpxbBAok2/h67LMMBiRnxDtEixwWzHfcMxS/uA5sWZ4k10RaBCZUDowLXAdMEkQXTGa1UoRKVKJUsxzPTAe8orwqfCrcywRHVOaMhsTC7M7cFvRo=</outline>
  </shape>
  <shape id="28" county="28" west="210" north="184" east="315" south="256">
    <outline>AgLWAdYB4rAaiukZ/guEA64JxQeqFqsG8jPiBKo5yDScAxHDA48eyAKtDqAz/U6yD7lUqBu5UaId5ybwFq0PxjX/F8YcxQiEP/kEzwTxBoAExQWaFrsG4DrKEKhtkwLsXNIemhzMBbYY8wSSH8UT2RHZCfUbH80C4QjA+wHMLM505ByYQfod1ma6PbzaAYCYAdwu6DeKRdq2AdQB3jqoCP4b7ATKStoFghXNdsMGlw+CEdUP5iubF7IKiR3QA68K5gf/AcglxxOiEeEgxA6RE4I8YZwXoQuyC5dqqhj7GaEQrSpg5T6oF98SmCG9I7QHm1KnC6Md1AGlG88VpRuDAuMb9wrzC1aLEIYYly2aHYssvjKRLYUKzUaqF6VC2xPXGfcMszjuAo9V3BCNDZEBnRzhFZ0lqQWgAdETtBPvGcoBxQyXB/MNgR7JDvcUoR2fA/8W/xjzLrQJ2x7fB6sanQqZCs0bkwuZEccUNqEOoRjHCaET1xK1GaUL6xmNLccN4yThFtUZhwz5G/sesxDbCKka/BLXIr8nlyfjC9EWf4sXiAWtB9wC0zydBqcT/wGjFQ==</outline>
  </shape>
  <shape id="29" county="29" west="223" north="230" east="316" south="304">
    <outline>AgLmAeYBxqIcsvMhrAv3JYsHoyPvEf8g/gHxSrwMmSTIPK8f4hedMZ4lqgWeHOIVjg2SAZBV2xC0OO0C2Bn4DKZC3BPORqkXki2GCowsvTKYLZkdjBCFGPQLVeQb+AqmG4QCphvQFaQd0wGcUqgLviOzB+ASlyHmPqcXripf/BmiEJhqqRiiC7ELYpsXkhOBPOIgww7IE6ERgALHJbAK5QeKHc8DnBexCtYP5SuYD4ERznbEBsoX2E6jEvQ03Q/2S9EBihmvHeJlxRGkMesprk/WB8iKAeknnMoBzT+oIqsZ6g/9BpILzwioAs0PrwTRCtQprXCqngGpCqgLkVzFXNsPmQbnSekrkRgx7AqaEYAm1B+4H7gMiimkCIoI0gaYBo4MUeQaxxwN3zHMDfch0RHJGucDzU7QGySqBdAPvASUkAGaBLozgQPSC+cH5AWABZMB8hGJNepG6xXFELUWzQelHZMgyxrpA7MVuwntNUHjUrsb/yr5K8U6wQfNJ+cWwxnjBZMUmR2DCoUDmTfKDfM42C3zGNAGjwyVAdsxxx2tCf8LlgbJHv0DhQ7FVJ8xuxfXIPEcpQn/IPMaozPZFOcgHb0F6S+/EY8Y1w3fJA==</outline>
  </shape>
  <shape id="30" county="30" west="90" north="31" east="201" south="122">
    <outline>AgKOAo4CmsELkJIJgBD1I5gK0wyAOPsSnA2lEMIB2xqBCoMe+BXfLqYJ3wP2KeAJwBywD5wgpQS+IuAC4hrvDpga/yWEKt0btE68CqQx/xuoR9IRqDkYvwelLPUIixW+CacglA7RDshXnx2kL4U11hDFIKgU7w6GHtsC1iOsC4Ad2wKkDN0FrguXIoYy5Rj2BYsJTMMsxBDLIIQvsxPeGqEGkgz4FPwazDucDs5PpA/qFMAKmAOLAsgcuh+gJPwPjgrQIboJkDHmIf4PpEHqF4QYnpIBmDy6E4QR4QyOFO0twhy/H8wW9Q+aFMENgh2TCZgilAGcHrILvhjcOPymAdZcyIwB0rMBnPcBoDeOU9YI9B2uApYe2wiOK5EMgA2VCqwJ2gLnCtQMszKPAusYz1fZMaUVuQTtPMgihRfABL8avQKNLckT53/rjgHlJrkX6yGLBJ+KAaIziT6SAscMnAL7KuQGpR3bGakEtQPFQt0GjSLWFLkz/iacE6YI/AuMDLAYnx26Dq0JtgrxA3fMA70EiBnzCtoVhTScFZMJ/ArmCrAqjQeQCdENmgKbPKkltQTLKuUKyQipbKFCwT6hDucl6AKVEpkK+SStBIEwtxnhB+kP6AXbE7MZuwadAYsHryTjGbUYiQqRIPUZuSmvFPklnQavGI8KuwSrDOAIuR6TE4MMgSrVMrEOoyOvEqUa5xG3MdkM7Qa3RZES4QixE9MalRq3AcUT</outline>
  </shape>
  <shape id="31" county="31" west="36" north="53" east="144" south="155">
    <outline>AgKmAqYCruoE6ogIFasVvwfrGKoJtQWaHagDlC+gGswl4AbeFO8KqA2jF94U8QrgLc8HvCDuDa4kqQnyN5cdsAyHCYwHqQ5Y1xrJCfEPjAepDpwHtwWWZPgTti+2JvwO2BjKDJIFxD+DAfoayQewHfoL/CKYIYQOuBrLHKgiHLoM3C/sKbgc3A2uD+4mojbGMrgBxhPUGpYa4giyE7hFkhLaDO4G6BG4MbASphqyDqQjgirWMpQThAzfCLoevASsDLAYkAr6JZ4GuimwFJIg9hm2GIoKsCTkGZ4BjAe0GbwG5wXcE+IH6g+CMLgZ+iSuBJYSmgroJecCwj6iDqpsokLmCsoItgTMKpw8qiWCCPY21xeoFIEJphDaD+QdXdoKrxaUHa8Esh73LfoUrRmQJslkvCbfDTCxEt0NjRRGyxT2FbUivhTJLMYmpzjXBfcS5gXzR+xhpRKgIvMophaVBoYJthjaLYMFygyLLdwb/0iZIN8MIpkZ5A6vNuMHww3vJrM2w0LfEcsoywr5Npsu2yKJI70GzQj5BoUM9RaFH4MTqQ/9HY8dpyHvDqcD4yLYB/Uf+Qv1M6cGyTHOCd8l1hfdDfoBsRfJCNcGyxqRIM0fpxX7DaERgx6lFMURpw+JLtUbnxOdIqcq5wrlGLMY3w+5UMckyhPTLNoB2yrYEosZ/ga3JcgOkxDqJ4sLzBGLGWDZGo8bxVGAA6EO0BKpF/EY10hSrSXJG6Uj3wfrKIsm7y3xJY0crxe9Kv0TzxH7EIselRnnD6UFzwo=</outline>
  </shape>
  <shape id="32" county="32" west="30" north="8" east="158" south="75">
    <outline>AgKoAqgCxPgDuJcDrg3FDKwL0QOCXcECvhC7BYQfwAGMJ5USgiCLAoAszSf6G4QFmieBBOxEwxvAFb8OwhGBAtQtlhGUHJgT7lLkDugj9ivKAv4fmhysEcIrzgTMNrENgAvFFcYS8QO2QeYOqh2CE6hDggSEB+kKxQHvGLoqky/2G5gB+CHrB4AH6QqjE80f3BDdJccB8RiGCIkJ9iXBC4AMoxCmFNkOrAsh8BauCOgdoQSEVr4RvEfDHK4Y7w7gEdsenBqMEcxBjheQa+Ae+m+EMri4Achv+A7eDbQQlBreBuYPowGYF+IFzhG8N5QunAO6A90aogaDL7QTwxDMIEvELPUFjAmFMuYYrQuYIqMM3gX/HNwC1SOrC4Ue3AKnFPAO1RDGIKMvhjXHV6Adkw7SDr0JqCD2CIwVwAemLKc5F6dH0RGjMYAcs067CoMq3huXGoAm4RrwDr0i3wKbIKYEvxyvD/Up3wmlCeAD9xXgLoIKhB7BAdwamw2mEP83/BKXCtQM/w/2I9cbnhuhNsUyrQ/tJrcc2w3bL+spG7kMzBynIoMOtxr7Ipchrx35C/kaygfDP4QByQyRBfsO1xi1L7UmlWT3E5sHuAWLB6oOygnyD1fYGosHqg6vDIgJ8TeYHa0kqgm7IO0N3y3QB90U8gqnDaQX3RTwCssl3waTL58amR2nA5IH6xHHB/sfswjnCIsa1wjVC68c+gP3GKkD0xqGBc8T9QntSKkGswyNGdsY+gTrIbUExSOgDtcjyQvpGP0YhQ6pB7MMuQKRN/ESnSU=</outline>
  </shape>
  <shape id="33" county="33" west="-34" north="23" east="52" south="122">
    <outline>AgL6AvoC59kDvOIE7i+xGroluxq0C9sBgh/qCv437wasJacMhhzLGt4S3yGSAo8XqAiZDtIS7QiIIAqMIPkPniWlBfwc4RHeFqkF+hyPF8gRAKwpuAy0RsBDwg/nAeIY+RiMH4YX8hmEB+gWlA7YFOsB9h3ZE6wOpR7aFscMyhLRA+Qz3g/aSvIk8hKeJboCkjeqB7QM/hiGDsoL6hifDtgjtgTGI/kE7CGOGdwYqga0DPYJ7kiFBdATqgPUGvkD+BjWC7AcjBrYCLQI6AjIB/wfkQfsEakJtgXAB+wYFqwVgyDuI6YF0AqWGegP/BCMHv4T0BGwF74q8iWOHIwm8C3gB+woyhumI1GuJfIY2EjPEqoX/wKiDpAbxlFf2hrLEYwZ6SeMC8cOlBD9Brgl1xKMGdkB3CrJE9QswTSGFIEY8hrFC7gF0x+lA+MfjRXlIsMB0w22BaEdqifLNoQrkSmAAqcr2Qi7HNgD8RLiGvUkvAXTMP8mjRTRGuEhkw6/CJsesQfVCtkNpwXNHosn7RCNB4kV0xqhLckjuwkA3SLWCuE3zwP1EvUI5xCfDskMrxWvCPUYkQShHsYG63EMny6pCNkajAHJE7oJmQ6GFsMT0E+RHs4jtwyKGJ4O2g/ZGuoS1Qq1CYEQnAWdDugSyRO6CoEQigKfDpEDxQOJGYQQ3SfIA90QgSCbBa0Vihm5HK4gsTWUHJ8O6BPnEdgRryUD5RHrE+MhtyKDUIYb5xHiFNkatAuhHo8C1xqhB64FmQbYGtkSsBXrSbQ1xQ3mEckO5iGBGdQKvyXnAc0Pnw7NEPkorAedHo0D1QrlFb8ctwvEA5cCvCzZDro8zzqSXqkehBdulDe9J5cwvQyVB5cdnQfNEIsQgwLXCtQJ8TiDArkMwQ+3FQSNB4YZqQzCC5cOwgerNSr3SIsDjwfXELAM2w2YLvYD7DHbEaAF8xYPkRzeCLcLzQPlGd8jhUrZd4EFkxfQCYkngQrxMaUJswU=</outline>
  </shape>
  <shape id="34" county="34" west="28" north="-35" east="121" south="27">
    <outline>AgL8AfwBgPkDpYcCmjDgBvpZixboH+oGji87phXHFaY5lQTOLdUn1EG4DZw8nw2aDaUHgA6pF5oP8QrYI88Hggf/CNEJjR6EJvc1gFCMFMwypx3uII4Kuky/CNoe/gKACIUJswPbEeQF8xHKMo8Y6CrRAuIbjgrEIIEGvCLQJOANhhWABopXqgbgCF++DOwv4qkBgCGQYYIQqhrSH+4i2EPeIxaOB7MV0gcMyAO8HdhE9Qi6DrUgkhbGBfIPpgeyA7ANKfQD/wiOBfMBtgfcCLABmg6gCBmGCY8JnAanJ4YGvQWIE/AU9BLgDcwv1Af2F6IIigHiAd8R3B6tGPAOu0fEHINWvRHnHaIE7xatCKsLIqUU2g7/C6QQ9SXCC4UIignIAfIY2xDeJaQTzh//BuoK9yHsB/UblwG5KpQvxgHwGIMH6gqnQ4EEqR2BE7VB5Q7FEvID/wrGFcs2sg3BK80EmRyrEckC/R/nI/Ur7VLjDpMclxPTLZURwRGCAr8VwA7rRMQbmSeCBPkbgwX/K84ngSCMAosnlhKDH78B3xGZFZ8CqRXUI7s3iRzTGLsLkQ6fBJkO8gPbGrMGzxr4CccsxSC7ShPHE4AJiyC3DK0M2Ra/CtEQ4xjrGq8TnQWXDvwGpR7vFY0u7AGfHp8lyTGdAeUhowfdEQ==</outline>
  </shape>
  <shape id="35" county="35" west="20" north="-119" east="96" south="-16">
    <outline>AgKUApQC8osD2cMIgAa9DMADi2CCFJEgnjGdKVKTN7EQgyf2AoMQlCmXGf4o4yyMLYUbpj3jDogc2wyMEvkBtjGyCIQexw7QCJ0n5h+TItoLsR5Fny7LE58s9AjjCv4OwQWGNakL2g/vGtwh9Rxw8wirEPMWkQHTCpwGyTz6As0DimbohQHiE94vuhngFrQI5BiMDsgB3A/LFYoOxgGsE9oPtgn+FvMClAf/D+oDmAPQCogH1AGUN58GrhfqDfowpCa/AsIczg+YHOcLuA4MrAXgHdodvQWuHrgT0g+wBNwR1AfUigG3BvYhNKwV0AWUHsgcpkFGuhyxDZgpqhPKOIochCOkA7QM1QPSE/IT7h1PyhPJCrwesgLgEZgWoiqCEe5W1hXkDeoJ6h/MGuw0pg3GMZYFugPDIIIG4RuNCucq0gLJMpAY4wX0EbQD3BH/B4YJ2R79ArlMwAjtII0KyzKoHf9PixSDJvg10gmOHoEHgAnXI9AHmQ/yCv8NqheZDaYHmzygDdNBtw3NLdYnpTmWBKUVyBWNLzznH+kG+VmMFpkw3wavNbcRqQvNCgfxCMoi5yOMCtETmwONF8EMoSWqFqMX/gHzCKMF7xjNFeEYohWFGXafDqcK9w/ZHPcWiwG5DKYcxSXmBMEsowjBE9Ua6x+pCc8a9g67NdEY4yj4Br8clQa1DNcioRyPBdEKevMIqh7dE4YKiRDLH78atxunDNMkzSE=</outline>
  </shape>
  <shape id="36" county="36" west="-48" north="-66" east="41" south="40">
    <outline>AgLaAtoCj+EFvqwCiBPrL/os960Bpi6BdaIH6QjqGp0MtAzHCu4WzyG+Cfkf6wPrIbQG3yGyCOsY/BWNPuQUqSzYF/sWngm/A5YIBowFsAWwFfYRog20Bf4myRGaB+0IiQWRB+kp5ROFBqEO7B7tH+Ih2wjwJr0KiAPkAdgkiBn2K4gJwkTNEeQi9w+vQaEHAo8HiDC5E7oWBgKrBcccow6vQNARwUkhhgGNB5YzzSH7BJMnsg7hIZADjRe2E90Rvhm9A5QIqQWOBNMKjgOPF6Ed9WGOBP8PwhntKIsJrxV9uQy6GIknsBKrNbociyeLCr0cqmWQMKARkheKBpAX0iriEbYdkQesGZMXjE+zDowKnw6NBKsVggPXCrwt6SrWMq4DqBSwDKIW0wPUJM4huBuoDMwfwBqFCooQqR7eE3n0CJAF0grYIqIclga2DPcGwBzSGOQo9Q68NaoJ0BrWGuwfpAjCE+UEwiylHMYljAG6DNoc+BaoCvgPdaAOoRWGGc4V4hikBfAY/QH0CKkWpBfCDKIlnAOOF4sK0hPJIugjCPIIqgvOCqQH3hGeAeYhoCXKMesBoB7wFY4u+wamHp4FmA7sGrAT0hDkGNoWwAq4DK4M/wiMIBTIE8YgvEr3CcgstAbQGvED3BqgBJoOvAuSDooc1BjTI7w3oAKqFeARmhW9ELwFgV3CAqsL0gOtDcYMnxGUMNlK8STjM90PyRLSA9kWyAyrDqYe9R3aE9cU7AHnFpMO8RmDB4sfhRfhGPoYwQ/oAbNGv0OrKbcMxxEA+RyQF90WqgX7HOIRnSWmBYsg+g+HIAnREu4IpwiaDpECkBfdEuAhhRzMGqslqAz9N/AGgR/pCrML3AG5Jbwa7S+yGsdF4A2pCrMFsQ+7Fdcg/TrFddGdAbMOnwedFqEw</outline>
  </shape>
  <shape id="37" county="37" west="-66" north="-153" east="59" south="-57">
    <outline>AgKwArAC/YkIi7sRlibjFJwRjRXCO/M5tBGRJZwR1RiqB5MehBnZD/Yl7EXoHSy+GIoi0lGHCM68AdAx4jjfBtoa7hqMugHQEugYjCD2DJQH6jO5A/AizQrkPfsf9BTHE+4akSf6CakF9gzlAfwEjQf3C7sc0jKXN/YKxwPWLwmWggGkCvoIqAX4Ls4xhALUCuUKph6AA+IB7BwR9hWAB+YS1RP+BAP+KMgh+CbEEZBS1j2EFqIM5rQBmCe+C5IuhhbSCJoWjBXQSI6IAdwn7jT5As4DmwbKPJIB1AqsEPQWb/QI2yH2HNkP8BqFNaoL/Q7CBfMI5ArME6AsRqAu2QuyHuUflCLPCJ4ngx7IDrUxsQiLEvoBhxzcDKU95A6LLYYb/SjkLJMpmBn1AoQQshCEJ1GUN50xnimBFJIgvwOMYP8FvgzDPfYzoRbUA6cUrwzVMq0Duy3qKoED2AqOBKwViwqgDotPtA6rGZQXtR2SB9Eq4RGJBo8XnxGRF6lljzCtJeM6tSyRMJkVwQySBbkcEp8usByVHoQB8QiJErMlBLkMng3TKpMoozf9Bq0VnA7FI/cB1xqcFc8ahAHVCv8TmSemJdch+wStFf0R7SGOAckj/QbXCoUaqQ7/BfMIigLHE5ALtxz9AY0HhyC5BfsV7xGLNa0HlzyuCpsf3BiFENgB/RfPDIEO7wH1HccVgxj5Afs8oxKHHiHzHqUQgSLxA+kP3RPvIMcOszrJOfMeoQnNDZcg4ya9EOkO0wzvGbkH5RG7DosgugjnHYsL8wSzBcMBhSDJEvsaTcNcxwnpGg==</outline>
  </shape>
  <shape id="38" county="38" west="-146" north="-72" east="-6" south="6">
    <outline>AgK+A74DpZcS4ZkExAi3KrgFwQrOEK0IzBxv/AzbFoQt/F2XApBHugyMG/QYkBaSCYYC4hLxC+QLuRGsAdEKlyeVWrMCtxWLDccnnQLhGpIBqyX+HftQ5AqJNegXphTQRvkNqBX+JdA8qjWaBJQg+D78L6ITigS8QZkHlAuIAvwSwBCiG64L+hG6EJguqwuiFtIH7hPMF6wX8AWsC4kF9hTTFoYmsw2oH48h1h/xArwNsQrgAuEhtCTNJJ4D6wjNB+sa7imjBqQh2ySuC9UI0iDbBIwgtx/AF9kG0jmEEaIx0RvkLucC3jbgCZ4XngmeC7EDxCm7P/5Qszu8BZce1hmtGqIF+Q/ZDqknqg+9CqISqQOWK8Qgkg3aA7AcuQGaDLcDwAq7I+o8vwbYJuEWphP3BronkALUSege0iq/EZoXzgy8LN4M6i+dLKho8RS4JdMBmhXCDLYskjCuJeQ6jAq+HLkcjCevEqw1uRiKJ366DIwJsBXBGe4ojQSAEKId9mGNA5AXjQTUCpMIqgW9Gb4DtRPeEY8DjhexDuIh/ASUJ5UzziGFAY4HzR0Pg/oBjxXTJqkQqw+2A4kD4AGEBt4KwRXaCLcgmRmjC54FrQeGF5sC5BHaDM48PegxvQmwHJ8H6gijCYQH0xwlhVvFBK0L4gi9C7gT0xjoBpc25Qf8BMIMsQ6wA4ULkxDICuMYjAmCCe8F0RP1FvgdlwPuCOoD0BPDELoK+gTCDJgW/hqTA6YFqSz8EtFLpjSJIKgR0xiyAfckSZMI2QNr1wqPBu8B9wL5CK4Gqwz2AY83kw/bDAqpBeESoBPZC9wYQaAe8gSoDq0HxgrFFLgBuRbBB7EavRCNFcEX7RGtIMUG9yGGBtkx4yryKdMYjAOTWIUw3xGzIMML6SOpFckH4xTsPd4RulDiLf4Q+gqgEN4F2BOZDrYq3gmOGR+6DLkHqAyzA/gP7gb+QZsW5h2xCo4F9ynHC78nxxuJKdkC0TCLSu0l+TDpYolGuSm1FtMoww2DC5cJoRyTNrEZ5wfrImjzGOALmSu+KeMZmCjNAcQT+AfeLNgRmhucG+RZ4B6EKP0G1EHQCpwZmQKkBaFMmyKLDosLiQXBJTyBEIQKsxrfB50Q6gLPGqsT8wWDC50JvRGTRJcY+w7ZHNkiry6zOucry0jBE5M9/wbvQw==</outline>
  </shape>
  <shape id="39" county="39" west="-120" north="140" east="-76" south="174">
    <outline>AgSGAWYg/egN+JwT8geTbscC3xqDBq8OqgLrCJwwnRTWaJ8hpGKmEMo2yB3GCvY6wCD8FTboIeQWvCDsBpIgnAaCCZYUlALaKvUJ6Be9GPoTyg7KCRSAIkjQDI4JowLuCP873lnZGIQM2RrwBP0o3BvNIP4i4wLEI6sFC5segBO1K6Ymhzf2HuELxAGXJ4UPrQOGB/kM7AaRBssMOqsVxAStDJoYiSMmmw6nBtkD9w2iA98fvCbnC6YDrSKPJvMNugGDAtEz1RH9E6E54WbZbJVP2gmLBcALtAfmHYUBhBvIGaAQuCDeBrQetBHyHMkCwBPFBvwGzQqDAusTvRDzJbc9zSzxAp8NuxfrA40Q</outline>
  </shape>
  <shape id="40" county="40" west="-126" north="149" east="-16" south="235">
    <outline>AgLUAtQC+cYPwpYa5QGjDuwP6x2qogGbswGoLbEL4haRCuZG/zGuG4samgynE6hO6zr2BuEYygn/ZtoF1xHKCMsBhge+FaIEDNwbhTP8IoMqriD5EuAp6UL2F6Eahh29D4AfyQbkHKUBxBrkBfAaxw/WGdsGrCHNFs4m/RKqYf0jihIgtAWFB4kF7RHBI90ugwPbCpYCwwOsKqALjBfUFfYe3QbQC74FzDbMOdxfhgHqPr0GpqMB1U7cPL0YuiroA4gl5BOEE/IR8BCAGZgD5gGGAoIQvBzCNYYEviz4EP4YngfQM+YNiBAD8gipE9whgAGeDqAV1BPaDN4ahxCWDrsG4hGeBPQI0iuKKaUTwBPTCNQakyCcFbsWC7UWmwf5TMMHtRTWEb0FjBfzDMwK11f5BYsQnAXLFuoPs0LkBNsm/hTbCPgP3QXuKL0FtAzFFK4TnwLUCsYLghnUG5YZugrIHJkMyir9GfIWkwHwCO4Dwiz2D8AV7gOIMOoNkhDvBag1sAnWI+0T0DGLDuII6yaWA4cawhHxB9whmSbAKKUNjB6LNbIP+xfAEatDzhu/HcIY/wzMAcMYuxf/KaEL2QvPDIMPxwXXFiulKNwUhzWiBqc06Bm/Cv0RxQL5KOYFgxeaFccohhaLHL4R9w2iCtEhjBrnDd4rmyiVA80DkxAfhSbeFK8YpxmLKL0ymRnlJdUR8SM48xjmFoUM5gfvD/ULkTk5yyPCBecIqkPxLscJvwWNA5UHqRD8DYcO8AbZDoUS0wkTixvED7VCxQaxIvQC2T+OFKkdmhGFV8QD4QmQBecVxg/tKNgy+gH6CNUSsBGHCZIVH9YKrgvOFROOB5cZgBPfCh2fGPUVmzb7G6Em4Bn1C6ID2UO9A7knuhv1DtsFgQKxBQ==</outline>
  </shape>
  <shape id="41" county="41" west="-71" north="178" east="-4" south="286">
    <outline>AgKgAqAC49MI2JEdmQbTE4AqogvEGLwXgA3LAcAdwRisQ80b/Be/EYw1sQ+mDYsemia/KPIH2yGIGsER7CaVA4wO4QjuE88xrwnVI/AFpzXpDZEQ7QOHMPUPvxXtA8EslAHvCP4Z8RaaDMkquQrHHNMblRnFC4EZoALTCsYUrRO+BbMM3gXtKNwI9w/cJv0UtELjBMwW6Q+MEJsF2Ff6BfQMywq+BYsXthTVEfpMxAe2FpwHvBYMlCCbFdQI0xqmE78TtCW3A6AThweGMKwOkBLcGpwThhCGEaQu8g2uBaoF2BqfA6wl+g6wJY0Qnh6fIaYVlQKeDqITvhyIAboMrwXyCKMh7AjDB/AIqwSeHoMOmh78DuwhlQKcDu8okg7rC9IKjxykNasSwhO7BdYaoASCEOQZthXWGPAhwiPUE5IQog6mBaAu9gzoEZoDghCZAoIg1wiOF6If7iHkCpAX9RiOJ64F5iHPILpc5zDWIZkczgqhHJIe0grCPMAg1BPcFuAavAagDpgD5iHCLco8oQ/wGMATlCcDghDDEowXsirELJICyBOPGZwujyX4H98InA7NBeZBsxCYDsEpqgyXGaIVpw+kBYEvogz1Ir0F/S+7DvchogzVE9QBiVXHEPEKswX9GdMchyfFHqs/ygbzJNUVjRz5Gr0dogOtKrkQ6BGxI5wY0xgO1QqtE4sZkRbNRelQgaEBmQS/DOIFsRzBF8Ee4SSPC88YmxnNFt8MjRX9KqUUzxW3HIs74gOnJeUr4SeVBN0K</outline>
  </shape>
  <shape id="42" county="42" west="-120" north="230" east="-17" south="351">
    <outline>AgKgA6ADifUO2rkj7Cy7AuxphgbID40MrAunE9wn1xKcF90NjjuBPbY++QzOJdsbqEHzNfYx1TLoN+tQ4g/fH64U1y+qFMFxjBuvQbsE4zrmBtUR1AebBaoh4g6+EoUFnDypLQyPB+EXjwLDRb4S9RiwAcka8xzJH480qDTnGYg1oQamKNsU2BYshA/IBdoL0AyaBtQT1Q+QJZYE3grmK+In4QOoJbgcjDumFNAVjhX+Ks4W4AzQGJwZ4iSQC8IXwh7hBbIcmgTADOpQgqEBkhbORa4TjBkN1gqbGNQY5xGyI64quhC+HaEDjhz6GvQk1hWsP8kGiCfGHv4Z1BzyCrQFilXIENYT0wH4IaEM/i+8DrMD1BqmBOgRwh/qKqQErhWTDJgexQPYOsIGoA62HKwOqgS8DKUCnh6SDqQehAGCEMEm0iH7CNQq0xDOKoFMiizPSOYNzAiKIKsD8AjdEbgTvw6SHvUJwAPHMJoTpSbfHMMHsxWTDvERtSadCeUVwxWVL40LoSPECJkkvQfLHLwBgxWADiP0GLkEpAWNNpQR9xKqE7VNhh+JJ7AorwK2DJ4W8kPtB8gKjx+SE9EF6AjBAZwekgTQE4AegETBDbITzwYL90fuB7EY/gS7GKYKjQrCCt8Fkg7UGPwzjSrWBLsD7AjXBroDvwePEO8UnQnLF94WyzLREu0RzAjbIdIdlQwb7RShCeEFrAyhDI4F9VfZIb8GnQdvuwygE98WoQizHkvXGoYJvwroG5EKzhWvIcoHhAnfBawMgg3YDKpqiw7UGrcI/BKPDLwMrRPcBa0MLKsVvQXtAZcUnBOLC7ADqST5Ba9JqyHrB/wGyRrsBJUrpgbJG0WdGvsMoR2jG+kc6y7uB/kG1jLoApwLuQqdA88D1R2TBNsW5xWvB5MQsAvHEeYD5xjNCbcO9yHiK58O7QOID6Ej8gOvHKog1RTqBsMKsQ3hLHu/PPwI2QiWLZkG5CzJK5oBpwXpDIUSuWDVPG/XCtwXpyGDA8EMjQ6zB88ZxyDBE6cJvwjRDDODIL0I0QzJFdkO+QHbCtYM+x37AqUOhSuZH6MlxSuRJrkEjS2WDcUu9xKLAs0D</outline>
  </shape>
  <shape id="43" county="43" west="-166" north="283" east="-94" south="343">
    <outline>AgK+Ar4CockUovomtwPLHLYMnwrfBY0Z7gSJDsw71wj2Kt8llja9DKgqgxT8EdUNugqfE9gIxSGIC5sD7wHdCr0IkwkcjQeECc8I3BHJBvwi7AK0SeAlhgwu7h3pCeIFvwqDBMkMsgO7A4ZAsBXUE6oC2gXfCGXPM6gu/QyECusGzkHXU8IQ9QSOHqwU8AiNBVTVGqIKxRHYEbkIjALOA8Yu+BKOLZUNkia6BKQlxiuGK5of/AKmDtUM/B36AdwKyhXaDr4I0gw0hCDACNIMwhOoCdAZyCCODrQHhAPCDNsXqCFw2Aq6YNY86gyGEpkBqAXjLMorlS2aBvsI2gh8wDyyDeIs6QbECqkg1hTxA7Achw+iI8cG9QGXEK0QwQ+ABbkB/g+QEcAX3QXGCoUUngrjJ7oEj2X/DOVFqA6VHdAUpwriD6UG7h/5CI4FrQbSIcUSjiOjG5MNjRKqEeUc5gKZVpwB8Rq+DbER4h3fGKgPhxDyFP8JwAHzC58J9VDtHvcMhwuZBekK1gThCIMJwR6XEPkM3yyxEesOgxTEA4EHlBdc1D6ECd0DnRe8BNMBnju6DK49kRfMLfcM0hjFDZQYngQSqwWvFokdtQmHEukDuRXsA7sTsgq/EdIOhQyAHu0JGI0H0SOED4lL5AbTBZgF1hPyBc4LkBLrAoYXvgyGG5kIyBGVCs4It176F++wAf8YgQqeA8UCzArmBKYXuwykCukII5cD1QNejRe/JYMjqR6BEcIkkQTEJZEk1DfnEYARvQ+GB4EOPv8PtwenUOkFixnXDLMQywYbwQOCB9EHgwLNCZkJoTT1D9kJ0wW7QswPpyRG</outline>
  </shape>
  <shape id="44" county="44" west="-69" north="304" east="18" south="369">
    <outline>AgLOAc4Bi8UI8NIp0gXnCJAfkRPuB8cKnRbxQ7ACtQyKJ68otk2FH/gSqROONpMRugSjBSTzGIQV/w3MHLsBmiS+B6IjwwiWL44L5hXEFbYmngmUDvIRxAe0FaYm4BzIMJkT9gm/A8AOkR7eEbcTrAPvCMsIiSDQSOUNgkyJLNQQzSr8CNMqwibRIZo7xAXuIPARsDHVAbgb3RGSGO0I0hICzh3aCuoUvByGF4AQiAzKE84zthz0CboMwgWOJ5wj/h+qDrgc+BSmFboPmh6+D/4f0RLcKowrvjPAGtwRBNQKqQ+WJ6wDugyiIuYY8BzYMdwGuBynJMwsxyaCKbVDohebQZwnnRf2CLMjkAeFSeIBow2PB5MMqxXfB8kDgSnEM71goDytIbwj3xDAI+0c5giCDOwxmwv8H4MKtAyBCqYF+R2fB6U+6hbtWKABk9YB4RjrE5cQqybdNYU4kTTlE7cO4SXYBo8XvQ7nFMsV1QiNEA7xCNYG2QGdBd0anyGpWdcIxwzPHokbzRWzJ4MMhQndHDHCDbET/x3/Q5EEzxM=</outline>
  </shape>
  <shape id="45" county="45" west="-123" north="-177" east="-11" south="-65">
    <outline>AgLuAu4Cw58Pi5YThB+bT6JWr5EBBuMBTo8XhwO+A/wIpUyMDfUtzgPIDOAIyAWcKd4L9ivXEL4wrQL6GOwehgS8Jboj8DCkBcwciBuMHbAing3eJr8E0EjKIahHmgPaCOwK+giAMr4Q8hPPCLYj2gGiDpIT3iXLB9QhojKIGPQe4wTyCd4DjD2KIZwlmiSQFK4w4BL8CtQusgvICeoaTsRcyhL8GsQBhiD0BLQF6B2MC4wguQjmEbwO8Bm6B+oO1AzkJr4Qzg2YIPQeogm0Oso58CDIDuoP3hOCIvID9B6mEIgeIvw8pBKEGPoB9h3IFYIO8AH+F9AMhhDXAZwf2xiYPK0KjDWuB/wV8BGIILoF/gGOB48LuByJAsgTgAb0CIYaqg7+BtgKjQHKI/4R7iH8BK4VpSXYIYAUmieDAdYKmxXQGvgB2BqbDsYj/gauFZQopDedDdQqA7oMihK0JYMB8givHJYeEaAukQW6HLcl1AGnaPIU6S+eLLss3QyZF80M0SrAEdNJ5x65J48CpRP4Btcm4hbpPMAGvwq8I5kMuAOvHLoBkQ3ZA5UrwyDcAdc6zROHMoEl2x7jDdEc7RjlHJ0ai0ulKI8ElzizFOcK+RHACKsc6RTVFd8LwxX7BrkFjyfBCekjwRmlOb09/yOpC/cLqQe3Gu0lwSy5JJ8PmynlHMsQyRG9F/EWrQmlDvEj5RuFDacTmyKtI+Ug5SG3C7MTkRvhEYkL5QflM9sloTbvNoUsqTGtGPEgzwKZErYIgyLWAukM1wXzIqcm+QfLJeEJsQf1C40CiRClQpIL5waaLvsM4k3yI4IW/wLSE5gLzi2GCrRSuA7mL/ICkAzrBt0Urwn7cMsbnSmVGKcujzqtFpMUryHzEK8RhRTxFJMkoQWHGesIsyfnC+8DgQTUAakDsAyOBbIesArwE/ol8EKYBdAcowqWDPEfdvUG/QHbD8UH2QeNCd0J/yo=</outline>
  </shape>
  <shape id="46" county="46" west="-135" north="-141" east="-53" south="-34">
    <outline>AgKSApICw+IQgagGxgeBDuYvlSKkG7sd2DSPQrQO2wbsA60cwB3bS2KHQNQFlxXkJ98w3BWbEagZ0U30GpkYrjy9Hs4Xtw+QFNMm1AXhGEiPF40MuSfVCqMQ4w3lDP0R5QXfBOUK3A7FGJ8Cpx6XEP8jsRqTHeUUmwvjGpUN6TXXD+AFxRq5UKdCmxWLHcoGsROwJZktyAirE9oC6xjLAvMx3Q3vLNUG8XMOxQNUjxegCpks2BCbGqILrwqGAtsBihCmQvYLjgLiCbIH+gfMJfQiqCbqDNgFhCLVApoStQjyINACqjGuGPA2hizcJaI25gfmM+IRigu0E5Ib5iG4C64j5iCoE5wi5huGDaYO8iPyFq4JyhG+F+YczBCgD5wpwiy6JLga7iX4C6oHgCSqC6Y5vj3qI8IZkCfCCfwGugXgC8QV6hTWFb8IrBzoCvoRmDi0FKYokASeGoxL7hjmHOQN0hyCJdwezhOIMtsB2DqhEqoDqQ++CtoOqiehBfoP1RmuGrsFmB79ULQ7wym8P50LsgOdF50J3TbfCeMu6AKhMdIb0TmDEb8X2gaLILgf0SDcBK0L1gijIdwk7SmkBs4H7BqdA+wIsyTOJN8C4iG7DbIK1R/yAqcfkCGFJrQN9RTUFqsLigWrF+8F7RPLF6EW0QeXLqwL+RG5EKEbrQv7Er8QkwuHArtBmgehE4kE9z77L5kEkyDPPKk1pxX9Jc9G+g3nF6UU</outline>
  </shape>
  <shape id="47" county="47" west="-53" north="-196" east="21" south="-147">
    <outline>AgKsAawBicUGo5MTrgGbHooLjQ6GG4MVuwq9JYoJjw6ACJ8F5BydA4YquyjmH8cIyiytAYIMjw6WAcUT/BHtD+wQswPWHegD9AufBYAayyGeVu0b+BC7E/olk0XyCb8DxCLCBdgU5ArmEaEF6QKfHvwLzxryCtEK0h2pDPgH0QrvA8sT5wihDoQBtwziFKMVgAGpBboo1RHKYcsxmjOzHOQNqxXaEf8PzBeNB+oKxgPGGqwVvh+mBeoKqgX2BboMggKeHvEE5iHnCb4c3Q/KE/wBrAXaFOAB+AaCINAb0Ar6BPII2GLgD5RVokP2CO4IBJAHqyeKKa8l3jOtNZYQhVGAMvEK5AHhF98BmU7fId8XAdkdqgXrDtQK9wecDrdEzDrdLNox4yG8E4ka/E/9Ec4av1DECOk6oiPtJ/4N7xXSAekkpgPzgQHTJL89hQ27Sq0EySbVDska7xP7AecB</outline>
  </shape>
  <shape id="48" county="48" west="-118" north="-215" east="-9" south="-139">
    <outline>AgLQAtACn8AO67UX+gSdJbwXzx3CBvsWzBWBI4kF4UPlDPUjkgqXDNYy6RWcGIcawAq3GqIZxAn2FrwZ3AnmA+hOrQzwLvwJhhy2EsgXQrwTxAfqCsUB6iKzFuoKxQG4G6wCjCDwDsIm2wvcCMIFvAn8EbQUiAuEDs4lvDi+Hc4h7wvYPJ8tpinxAtYYwQjCEfgKvAmiF7QTphCkDZwg4gecB/AwoBTIGSy0Ka0IrBqqENAhzQ/cIocckhSfLPgJyQrUFu8GqCP2A+QSoQzwFYUeigOZDrkK1SP8BesI7jXMB5gwsRGCKo4SvB3XCPII6wj4CukYsCebHM0JpR6CA7cMvjzaJa4W2CPiAswjniDqGrob1gPKE8IM1gj6KKAjkiC4HKYOvBnSI/cHyCOFQLQj/VXqVsskih7bFYAHoTHrA8gXlBDAIfoB1BqZBcYksRO6KKUM4hHpCH+qBeEUpBWDAbgM6AiiDvADzBP3B9IK0R2qDPEK0gr7C9Aa6gKgHuURogXXFOMKwyLBBfEJwAP5JZRF9xC8E51W7hv/Gcwh8wugBdUd5wPrELQD+xHuD5UBxhOBDJAOySyuAeUfyAiFKrwo4xyeA/8HoAWJCZAOvAq+JYUbhBWJC44OrQGcHoEFwAPhOf8+5Q6lB/UID4cFhgfWSLY98AOWB4MZ2g+pB5QemxHWGLMRkiXBO/Q5mxGOFZUm5BSLB+YI0y6xC98S+wqPFK0wmyWZJIs9iSHxCd0D8x7kBKEyhxjMB9MhkRPdJdkBoQ7QCLUjvRDxE/kI/zHZCOsKp0eZA89IySHdJsAEryKdDYcbix2jBcscuSPvMIUEuyX5GOsevTCuAvUr2BCbKd0L3wjHBc0Dxwy/Au0RmxOJFOsFpyfpH8cb4QixJw==</outline>
  </shape>
  <shape id="49" county="49" west="-119" north="-262" east="-25" south="-194">
    <outline>AgKKAooC39kOtbUc2gLPGvwMpwrOUvIM8gq1KpwfqyaqIoMIqBPFH/4Pzw+mHssE8AzLCJIW2x2eBI8O+wO7JfAOjQzKFM8Ghh++Au4K7wbiF4MTsCDDDewXsRj+KsUL+BmhIeYIsQOEG9YHvBOXA5AZ6gW8M2f4GvoM8i36J7oQ7APmN+EZ3i2vBpQZ3AWuFrcB5BPNGPQoiwqQELsqzhfJGJ0HuyX+BMsK/CXdDZ4kxx/ADdwDgi+SJLYr3A7+E4Ii2h/kHMoN0QG8GPEWyi2tAcwhtifaA8wTjwjQKugCvgzMAfYo1gXQE4ELoCXTEpgVhwK4DM4lnimUFN4jVbJV5gTaCrgPvBXeKcYe5iayJ2a8HP8G7hjMDO4RsA/KLJcB5CGBA7gMzgmmHq8nnBz3CuoY8QjsCLsd2AiBKo0SlzCyEe01ywf7BewIugrWI4kDmg7vFYYe4xKiDKcj9QPTFvAG9wnKCpEUoCzbIogczyHOD6saqRCzKa4Ixxkr7zCfFOEHmwejDZsgsxOlELsJoRfBEfcK1RjCCKUp8gLXPKAtzSHwC7s4vR2DDs0lsxSHC7sJ+xHbCMEFwSbcC4sg7w63G6sC6QrGAekitBbpCsYBuxPDB8cXQYUctRLvLvsJ506uDNsJ5QP1FrsZoRnDCeMF7SqlKYkhkxqtCxTZKus//z+IBOco6ReBFskI+SqnC8UO</outline>
  </shape>
  <shape id="50" county="50" west="-37" north="-261" east="45" south="-194">
    <outline>AgLYAdgBu8wEq4we1BKXFYILnyXVBc8TywH1KJ4S6hrKLaAJphjNAdQr/AqmFcwM1AsI4gmFB/4Ctwy7CIkw5AnPCqAbiQ6MHIYJ2CrgA5wYxgz8Q6kDphb6CNAtuAXUC8MDgiKzHKo3wQPaCfQI9AKsFdoJqgXaK/II8iSvBdQLxwO6EL0clBqVF7wO9yh2qxW+DM8z5AW5DMIOrwXuIroD1Ci7BfAf9RG4Mo4VuBWCF6YX4gieHPwW6COrB6wXpgzkKLAKxC+YA9Ap2QXgBs0DqgvzIb4OuwWyEhWQQJIRyxiYOZcJ1jP6DPIfywHoIZET1ByZDMwsizOkMuc07FX/P/wsgR2AIskKmBeBEcBVsRLKHNMI+hhLhkDJDdQTsRKeJ7dqnFvDEowg8TWYIOMIzBPZDNwa3wuGENcTswzPFQTlCuYBv1XGDL8dyAP1Pu4IvVmKDvgHxyO7GdEjtxylDp8jkSDVCPkoyRPBDLkb1QOdIOka4QLLI60W1yO9PNklmAHjIa8PySzLDO0RgAftGGW7HOUmsSfdKcUetw+7FeUE2QpWsVWTFN0jzSWdKQ==</outline>
  </shape>
  <shape id="51" county="51" west="-41" north="-335" east="69" south="-244">
    <outline>AgLMAswC14QF6c4grhz7HfYHvxPnAZ8Oow6fF9YQwxqOB6MlmQy1jgGyAuMx9ATPCrgVoRzeDrkjxBKLHpQZrROgE7MD/hfCBdAfug60I/QarCuZDOAi2xjqBt8R3wPJE4gBxxOsE5Eea48X8AOLB+YdqQzaB+0I2QO7HNwHmQ7mHZ0V7h31L84MpzX4GKMV+BixHIwYqWXQHaUVohDFI5YR4RHqA9UKwQmtFeMDnR6xC5EXANMK3gW5DLIM0wrMG+8ImBDjEegD1Rr0AccDrJQBD+oXpBXuFZUHrA2KB8wa+wjAHboDzESGFagN6wG4C6IFsA7cEYoQ7xGgDrUF5C3AEawN2AHOBpMHrA7KCogS1wPMGN8T8heiDLwKC7QI7RGyCaUOvgnRA4gSE9Qz4B32FawDnh+pEKYtwSDwdiyGBuoYyg2wE74LmAXeFMEOpA+sA+YJuBO2VbppiAmOHsQF+C/iEuwmnwPQI6Ig+iuxC8IFwQSMEIQCigewFLoRq0bsW7MIrg6tBMIcvxjqHLVQmFGRDuATmzGGhgHXJsiQAbME0iOQAv4P+gWwDNgNiA5byhOvZ9C2Ae0BkAePQJERsRIWvQ68BakL9CHfBs4DzynaBcMvlwPjKK8KqxelDOcjrAedHPsWpRfhCLcVgRe3Mo0V7x/2EdMovAXtIrkDwQ6wBeMFugy9DNAzdawVuw74KJMalhe5EL4c0wvIA/EksAXZK/EI2QmpBfMCqxXZCfMIqTfCA4EitBzTC8QDzy23BaUW+Qj7Q6oDmxjFDNcq3wOLHIUJnxuKDuMJ0Aq8CIow/QK4DOEJhgfTCwelFcsM0yv7CqUYzgHJLZ8JnRLpGucCvQyQCM8q2QPLE8shtSfJLa4BqwWJMA==</outline>
  </shape>
  <shape id="52" county="52" west="-139" north="-337" south="-226">
    <outline>AgKkA6QDraERw7ogrhTLHfQBtRzGK+0cmArXD3vFPIYMjSyEHLM90BOJCtIkkAHCF98LjAXdCPcL9xO7A8cMlAPlCPAXmRiwEaUhgg6xEaIEjQ7vAe0hqhnjS/oM0Q+CMLkgwCOAAcIV0w2KC6ETqg6dQ5MEnReeGIMK3h7fAugixQuuHvUZxAvtJtATiRPWPYcSwh/CArQo3wnsCLsKzgKXHv4DgQf6btsErCzTErpDkBOIFDDuAgj9B9IRwxrsJNIFugW2HrwJmhK3AZQczRbuC5EV4hzpBKIe6SS4EJUM3B/1C4oBjQfPI/cl4QH1CIAqiwGEK7UGhHquBaoPjwWsdatQ7DK1H9Ic5wauDPQBvxCkHM4F3grWBdADtCKpCoULuSX0A+0IniDiDKoigQWyDqcMug6bFZAF7SjQCZMOvhzKBeos/xSmWky4L8AOgiSmF7QwrBfUZo4i+BQG+ijnCIBP3THUBgDzAcgD5wPWGpcQ5BHLG/AIsQzUCt0FugwA1AqyC5IX5AOeHsIJrhXpA9YKlRHiEaEQxiPPHaYVixiqZfcYshz3GKQVzQyoNe0d9i/lHZ4V2weaDtoDvBzZB+4I5R2qDO8DjAdskBerE5IehwHIE+ADyhPpBuAR3yLcGKsrmgyzI/Mazx+5Dv0XwQWfE7QDkxmuE8MSjB7dDrojtxWiHPME0AqxAuQxmgy2jgGNB6Ql1RDEGqQOoBfoAaAO9QfAE60c/B2jBNQqrAWKMLsY8hbJDdIB2R/jHP0TgSK1K9sOgS+RJL8N2wOdJMgf+yXeDf0EzAqeB7wlzRfKGI8QvCrzKIwK4xPOGK0WuAGTGdsF3S2wBuU34hm5EOsD8S35J/ca+Qy7M2iPGekFuxOYA4Mb1QflCLID9xmiIf0qxgvrF7IYryDEDeEXhBPtCvAGhR+9AskU0AbvDo4M/AO8JZ0EkA6RFtwd7wzMCKUezAT9D9APpxPGH6kihAibH6wm8Qq2Ks1S8Qz7DKgK2QLQGvEQmgqLMcEY3xGbG/sV0RC/CZsp6xa7EvsLvxfhFP0VngrdL7kV8x78Af0f0QL7CIEQwRCbBN0zwzzdM8kD/wjKB9cYvwLDDMsZzRKHM8cK</outline>
  </shape>
  <shape id="53" county="53" west="-178" north="-394" east="-52" south="-256">
    <outline>AgKAB4AH85cW07En8BKvJsAGgz60Ec0EqwSdILoRrwauGfoJ0DmQPbAI1gXGCTLSF7gduiG8GOAGwQGVCrcggjPXCOAbWf4jvgjKCq8BhgivCqUTpxTBJ98PjSr4AbkRtgbnDvALlQ6NBMkV8yCmCbcRySGTE4kg7U2hCLkH3SHtDbkEpwfvAZsXqAPFCoISzRSgBMEK5QTHFfgIwwjGEfkJ9hinBPogzB/aBR7yCp8Kqgi7Ec8elSq7RK8WvxThCdwHn1zRBe9D5gylIfoL3Q3EEP8JniTRBbAlmgyGCqYJpgTuCt0B0iqCDqpLuBeYH9oTjgbvCMEn/h2KCoYDmwXDApEgjAepI7cJoxnzLcU8QdkKkAeVDLUH7QO/A58HqCWhOdIE+gGgEbwSjB/+ApIH+grfBN4Y7ATGFYwcjCGiI5AT4hVmPLcMshfFRPYK6w3cBBbWN7we0BfCG7gc9BnoOfIamA4+uQzHF+Eb3RLRI+ck6025LYkFmRC0ApMO3ganA/QMrgmQB/0N3gapA7AI7gOmItgtkgq8B5YNngK4IcMJnC+IHqYduB2SJcYWwA+mEqYY9if2DaoJ5QnvE/UJ5yzhRaVCjS/LIRapBfQWrQaCA50F5wGnHukH6RO1ScEiiTGnNdsR+wXuBu8G4wiNEqMIzwXDM/0Irg3hHdcXjy+DArcV4AqjCqQNiQPmEJYEyg3cDqgLqBmEC8IHmhTfC+YemgjMCt8G1hCBE9ED1QOQA70j6QbnE8IL2wYYqwWjEKsSgCjTDuAIywgYqwWpCOkDoxnRAqkUzQm4AvUPnxyPGOoGxyG1E+UH+w+9GYQh3hTeKu4m1BWsNL4c4BKKDZwCuh3ZCb4k3gSIHZgf+k24AuRksDj+DpwC9iXLCZIqwAbeGOgXjBmuC+4Y5jfMGrIbsiyZBNgk0yK0Ccwl2BvmF74G7CqkHOgn/AjkE54eiQGQDe4D7AymEIoEyBz6ItgpqE/cMfoP1gXYF6UBwi77B8oTzA6aHLgJnBfGF5Ie1gfSEqoQ2hOCC/MCwgPFCNAB/SC9CZM6wR2VW5wOoRblFfki/S7bEqMJlgf4EYwsmD/aH+IX6hLcBYITlwPyK/kQugjcA54WjBuyFpoSihCIAqYBxROUDugDtDXcIo4P5gOAFcUI6BvxFPwVqQqqGuwMrgjmCmTYCukGrAzOBPwIjg/kA5QQxQHYHfUUgBb1DYgZ1R+UFpUcpA3NAa4IyAyhAfAY9wXAE7FloIIBoRaSHOVChE+TEoYFkw/lA6kIrw78CN8YyQOjDosN1QyRD+cDoyrgG9VAnDS3YOAR4RaBBN0L5A+RC+YfkRfgDZFElkKLFcgvjQGMB+QD7gG0LrkbkiuDONwkkxiaObsymBSjCpYS/wSwCsQFngrSDJIOsAfcKdAJ/hX5BL4RoRPwM7Ed2AbVAdwDsgXaAb4MhQSWDuMKshOlGpIjzSv8KdMRlBzvB4wOiAvEFdcciAPnAwmBGLwIxRGgE4cC7AjSA/wI6AGwBecDCZ0j/wWNKeICEZAHzgbWA/QXpwHqFKYJlwG2DIMBxgPtAgeHFC+5Q48TqyzUEvlu3AT9A4IHzQKYHusIvAqzKOAJwR/BAtU9iBLPE4oTwwvuJq0e9hnnIsYL3R7gAp0YhAqUBJ4XqQ6eQ4kLohPBFdQNvyN/gTC6IPkM0g+pGeRL8AHuIaEEjg6BDrIRrxGmIe8XmhiTA+YIvAPIDPgL+BOLBd4IwRfgC9EkjwHPE4oKgxy0PYUMjix8xjyXCtgPxSvuHPMBthytFMwd/QrmJsEWsAbXB4MCgyKHGsMRwRmjDs0HrS+1A4Mr+AqBGJkGtxrhEsEMnQKFK/AKx0v/GaMXcLkoghK7IPsL3QcnjgHBA7cD5wr5EbMLvRW8BMMUwATxDusOnxivFuQIxxioQIVRxioH8BWTD84KNKxJ2jS8Y9wDlAmPDPYFqwO0J+IGpAHrCJMMjwvxQPwCsTz8C/Uj7y3LVK0jsQaTCbUBwQzABOsPvAvzFOIl9TMxnw6LCMcOzAH5D6Ab/R7SFc8L+iShCZwQmASsOdQ+7hCMDZwSuAKqHbELGqsFsQrZBa0hjwrNF58mrxWvFLABzwqsEYcaziK1GZ4GnQz1EcUJ0wm2AZki1ierHLILrSiwF80JLb9A8RfxPpYIwQbNBf0D3RO2H+k+3in3IeYEGLgMthmsEY0B/FbLJZ4n1RXkFt0SpA7NFuAE3xipAqkOxwiLAuUK3AanSMJUvRfIC+M7qxJnywPsF7UUtQjdNd0PiArJTpxbjx+2Ca0q6AGjC+cF2wn/E5cK6TXYCo0DtAOpDJENgx3uAaUVuAvvFL0n2RGvDJVE</outline>
  </shape>
  <shape id="54" county="54" west="-204" north="-263" east="-107" south="-69">
    <outline>Ag7ECe4HUjIeEhIQ3bcZhdscugPDCtgImgKAB50DoiPtKuqaAbsMmDDzHdIQhQGyDfYFgBvWHY475iDEA4sOjQT9EZEJzw6HFOEJpATbCNQS4QLqFrgNgiL3E9gLPtwe+guhRc8t0w79FdQEzRGOB+cG0HPLEPAlzxW2FYcYvQyHBMkT5ALDIaAisSrRCr0HtQfCELsWrBPJFEK3DJEVmQancaILiRerBtUCuQXkOvkJvQHfCrkTlxZL9QjMEJ0Ymh6LXdoOiRqQCqEK2h3lDqYe7wXGC6ACiA6iC8wU5CnOEaQUgCz+D+4uiQfEGfUH1CKhEsMDgwmxJsgOsQ6PBOMT9gmjFMcC5zilItEBlweMBYce3gcovCD8C7oogRKkF2/IS4AahivvCsIMngK4GuISghiaBoQr9wquL7YDpA7OB8QRwhmEIoga2AeEAsIWrwaIM8gKzBnOEsACxAzJB9gYygOACcQ83jOcBN4zghDCENIC/Aj7Af4fuhX0Hp0K3i/iFP4V/AvAF+wWvBLACZwp/BXSEOARnBuMMcIYqAvGDsoI+irqF4IWhwToKOw/gEAT2iqUGq4LpimKIeQF7iq/CrgamxiIGtUy6hWRCpgM5gz2I4oF4kPLFYIjwQb8FrsX0B35BJ4lvRqoH+IIsifqH8gb7AWoJ5wTihTAAu4Riw32LfsIpkyjE6QR+UOIgAGnEMgP8wolzQr9CpEBjUCjBJ8X1wWHCc0MoQmfDI4MLboM6BDyRZIHwD6HAqglwQ74FFSOUIYFmCChB7wKgQjGAa0f9RD1DC/cAvwIxBKCDcoK4gyECKIgywaUFasf+DDFDvw03xOOGokLngPpGq8EwRLlDvMSt0KBCcs+yyfTRv0JyR77BBOdB9YIK9YK1i/WgQG4AvAR2wOCF4MHyAH1Co8C1UarQs8F7QrPAoMpoxOoKL8J/C2NGt4i4QKGF/wYyjv+Br4enQOCB+MXjwb/OdMcuxHrDpcG6zO5EesO/QbbHNgE8y+IDscf6wflPNYDuRO2DeMN0iKZNOg4t1y+K981sDb3GMYiyxnuIa1E9hfRJOJhrTuwDbMR5AzVH+02gDLROfoIoRiGEbMsslmtYoREozTwMeVC7l2NHPYH5w32NMUNqhGhE4AK0yLlBNUMyQf3AccciQmeA8sN9H26FqQN1AOECeYHqiC4A+wqqAucEtcDuhPCCOIMtQmQDK45nkmeC+AVoAjUFcgBgCn1DZwa4zLKE788vkHtE5Ax/wqANfUWqBawCI4SywHWKrgUxhKuA/gRuQKwDPcbqhT8Acgc1QPWEYEa8jCRA+44+wT7AZUGqgOnJtZOhx2iFBmqBYoQsgKiF+gZtg/wLtoKjAtO2grDBpwM8xzSKZ8W7hmTHpwU1xjcCa0T6ALrFcULgw+TBMst8hiPCjOPI8cIvQzDEJ8K515EryXkBM0R1gnrDbgfmRuqJaswqATxH+UCnVDUDsE/vQrLJ8IknVKqE5s4LOchywb5Ct4LqRHSLqsl8g3FL9Ya2SnGD9EN+iivF6oiqSL2EKUY6Bf7ML8Uvg2jVepVgySqGYcOngHYAtkR0wOFCbUdsQ//EtUZnQTNReMDvwX+Ma9MpA6jIdQo2yyLDIwDzzGwLIcp0hzpCPMDnwqRK852+7AB0gXLEdEB+QiuCK8K4wGzBesMoQLnIbIZ/QmoGs8k7izvCtwWswWyI/cMthiDC6wBzwSLCbQLiTyUC+kd/DD7T/w961TMBOsPhA2HA4QYwBSACrMBrwKNEKEOxxCzCL8nzCrbTOYH7RbnBN0DnxyWDdcsvjWbDbII3wO9BaYKmSOeD4MjvhyZLcIDjQ65BdUMsgHPCrQRrQ+eKv8RrAW9CqMJrxDVE8EChyboDMMS8BLtCjXfA70Fd98atiKle8YS0xT+CZcDsBPQCfAMpQGCOIkVGqkF6wX/AeUMO+klpAnLGn9O/w/iFqk2mB3bEIAJ9x3WG58dhhCnCM4hjwSgMecBlCyoA6pDwhDmIMkJtkTvTe4Zjyi0Hqs9ngvvDQ7HA4sUsg/TIZBG2zT2Me0ZqCbHIpoE41jpFLEhlQGlDOgN9wqWA9EI0wX/E/VHiw24CIcZhCiLCeQG0wfPBeAG8Ra8IrNS7gYe7BWwFMoL4AWoI6ABoFnvNaQQnxHjJd4OuxpzmRKyD4Mo3hXRC/0Dwx6dGMABlw6qE+8SygPXEbwfzznOMqUuuAuXE/USuRKmA8cKihj7EJYolwKEJrcZiD/EDt4tuxfQW+0XggnrBvl0phXHO/UBxTmVIPINkSP2Ts9U8Bi7Le0JngObLaIpsxCwGOkimhTTFqg/pQ2uEfMN0gbLGpoGmQqODPEZrA3FDrQYzRiWH4sVog/pHpIN6ROMIf0V1AufELYP02GwddchwiDNObwo0wbNBdENnxvRJucPuRynGJ4NhyOCBb8a7wUfpQuADNUSlhjtGO4Hix2rCL8x9yOzaoNjjQP3EfoE9xamBNsI/AvnBNI9dpAymBKAJJ4ckgSTBf0dxR+hAYkQrhv9FaRWzzPoCqkBjBXgCaJAiB/GQnvoJLEQ3WWyAYUp4xihK+ERyyX2CvFZqCzVHdAHqRKPBpki7RbrNZgB/SKRBfM8nQ/bC0X9CuwEsxL6EPcT/Ae9IekPxxPBFL8Ktxnk7gWClg/IDZ0quhinJpAflR3IKOsMkQWLGYwhU6AyzBrIE/IO7BmcJuoO8CXUEapLjgHCHLcHnAzCBp4QsBTkF7IL3BV5nh6vGKwGtQWmDNYB3grcCPoK3B+CEeAEhgmlC+IGrwXCCp4B+hieCPwaa9Ya7R7OEtsqqAmxNL0D9S3hD8cqyRjlMP0vgwzTV6oB6wjgDJETwRqbL98O8yWhBccVutYB9YwEsAiXDJ4QrwjqD4oEjjaQN8YUjg3SCYIrmBnaGZwW0DnqBrRH/Q/IHxuOB+AJmgmuB8oVmwGKB5UIjAXzCvED/Q6jIslEuVCLEJ87iQPLHMsI3QyfHKEWuQadEPsN/TyPnQOR3gX6DfcbkAaNBfgItwHQFMwCiAapA+oB0APfBo4VyQ2IE5ACuBWvA8gKkQvYBvcJsgHLCLsH8QihGcZR18ABogmpCoAM8QTOH60CigzVBv8RlCGxEo4R8ReaBsUTpQSnQ87mAZoMtQjECaQJogbTCKIC8hGBH5ZtkwyjEvEJpxmpAo8Qs0XIS/Yjyx6ECpMD0gveHrMCygqxGYIPiyjsCtUCnQc=</outline>
  </shape>
  <shape id="55" county="55" west="-146" north="-518" east="29" south="-351">
    <outline>AhKQCfoD1AFQSkhIPDQoi5gS8ekx/A+bAdg50CXmEK4C4EHJH8IUugLmGagNvhO/FqoN1wamC7UBwDCsI+w88AGUP/Yx8STzMsItmxL/C9kF3znNCtMFzgGhFdgUvQcbryiVGuMtlTy3E7ci4wqjKSCNB6AMkwOGAqEFyQbzGpoSjSr2AvcfkBbqB9ortCH8F9IJ5BGbAfoCnwWxGNMZsgGZDqkDxQytG+gJ3w7lBZQC6QigCiqcAe0IlxHHEP4m1RfeEv0CwCXAFtlFtUCHGYUf7gGzHI4Fhw7aO78j0gyzEZQHjxXZAw0i8Qi+DMdIjAqvGs4IzwieIuYC9jqWDvIi1gv8EqgSxguOEpQMzD69A+gYhQq0GqYLgwXgCd0PlAmBPtwNpxqTAfcY7gOdBZAqwDbWN4IlugLADJ0HpBzdCIIOzRuYGMMNmhPTJpJWZq4FtgjFAYYTvw/iMaUy9gzXH8wqlR3mDJEclhKhOuwT3w3iDzDSJ84LviacFtAinh3RAf4f9RrEJukihGGKEKcK3B6bKNgHvwo+qRXOLoEvnh33EuQi6xKADSKSCuAD0hjsFZQVigupBcUMrgz/DcgKyRGuCa8Dwh2cC6AKywHIDLca2gS9A9IeRv4lnAS0CfkGkBXFKP4O0wjIFYQrvnn4COZFow3qZ4tE8inDD+4bhQWMJbMBlBaMCdYDzAO/B+oI4A2QEIAMugW4IYUF/BrVCIQZGrAsjhL0DQysCekIxAfdEW3VCpkhxxWRFJMg5gO1DJwL9Q/sD40OtAfbAewNtgXCA7wcigqKEJwW9AHUXc8WmBacB6ws0BzUQ7sKlBfqAdQQkgeyB9gK9RzQWoMNxBPvD8Ij5x2SHo8N4CH7AYAgrgeSF7YHkgfMEvgI9huhBcAG2ApwyBO/B6oVpwmmBbkJgDCRDeAhlyuMToMu7D/ZI5gl0TLQGLNFvhjTJZgczSiwKtEJ3CGfD44ehyPMKO2lAeyKAZ9G4DLpOcAdsw6wE8kWwEHZGdQPqx3YBu8VkAzDM+Yi1QrOEaMC7hjfBNoB+w6PCfYD6QhtrQWZHMcH1yGtEo0D+g/eDZIZ4jKID/gY/CMfgBC9EZgcPZ4e9wKkBfkxoQ27C/YGnRamGtkTgQvREqkQkR7VB5sXxReZHLcJyRPLDsEu/AfXF6YB+Q/VBadP2zH5ItcpiQTHHOsMpRCPDe0DnR6KAfsI4xOjHOcnvQbrKtcb5RezCcsl1yTUIrEsmgTLGrEb7RjlN4sZrQvdGOcXkSq/BvUlzAn9DpsC42SvOPlNtwKHHZcfvSTdBLkd2gmJDZsCvRzfEtMVqzTdKu0mgyHdFOERqRuxCZ8ZoPcOu7kK3hHVMaEDuzzwA98hiAzLGsoQnRWKFacMgCv/DfYqGo4eugWIKNgj2BiDB4YK5gGgHIogdaoF0w7uCOgBqgWcCPQI3jfUI/8K8AjSA/QIqgfIA6kovhPHD8QD0wPlAfkX+i+lE6IVuRHsCHXGA6gHkgeyHPwIoh7uAewj6SjoDK4FvhuSF4Ih3xHgDawFlhTWGqoS8Qi9BYAg2A6OB6AI4wGiHq0VwBuTB/YL4gGuB/AI2wKAEKsz3ipz1gqEC6oV5g22DKQI4gGmE+UB6AHVCtUPiyfgAuMBmBSvBdQZhRDCEOcBkAruCO4BjgfWBP4f1wKQF5UUhhDrLvARwRvALM8PkAfTPe0Y6RibDo0KuQzBJoNQlQmPB4MLjAedFO4Y5RgF+QuoBZcUlQemB8oT1wOqBecYCZsJ8AjbA9QKtwbgAYsKrQWtEusBwRycBZkU0QP9CtsKmQihDp0GkSe4CaU1thO7I/0SmTefCN4Bpwi0DM4CvBylErcFmQmIB54HhhCqBOYxlRbIGssFmA7fGJ8Hyw6nDs8WkzCbBqEesOwE//UCqhqXF54axSyKHccMwgPXGtEOvRPmAasFrBq5BdIg9xGiEdgB0wLYCvUTjBDlFIAZywP0CKYH3gHWA4wHsC3HFeQUuRWMHfkBvA7hCuocwyX6DoA3pziGC5kZ6iq5De4h1wzeCvEC0RrXA+8IlwjqAckq8CqqBbscxRicB7MGiQf7MO46iwnKA5sIwQPPA6wF3wGqFaMHrgXnAtMao6MFgLIEoAutHM4RtxOQIuEP6A2dBewM0APmLLInrh3MDIYq8DqOCbAVvQaKB90DuAyaFIoQhgrOE5MipgyhFZAOiwykFdQDrAXsDdkBpEWxGuoN6gED8giRC+ARyRGwDIsX5gidIdABv0HxA78Yk0DPGc0c6RWhJ+oDpxW/BJ8O1QPnAfkMygrVDpsH+wsL2wKrBYivBZ+AA5gS3RqoHJkHmAjZCg3xGMklmSWwBqsFnBKXB5QT6wHmAtQKtwW8DPIg0AGKCogH2Q3sAZ8Hvgy2B4oXyA+gBYoeywwI1gqxBgRxrAUQ8hiaFI4O5gLwCJcI+Ai5OuwTwQWLB8cGwyO5BtEKxw+FB7UQ3grNA9YK8AGcDs8DkAeZE+wBnwinBePhAvu2A8AitAWKE8MD1CHNKs4NxQOWCKwF0APWCq0QxBPaAuQR0QPGA58RAXXyCJBOhiDqFcYz7AvUCtQX1Aq+BYAQsRr0COEWuhzSA9UapAf/D4EKtwyDKKslzxe5DN0M4wGvBsYDAI4H8gqOF90MxwOvBrgMpQfGA+cLqwX9CdcK4R6HULUPyQOdB4EQ9CmOgAe6Eu0I2ibPCpgV4QHsJJAHkgrIA8QF8ggA1gqvB/IIoxSAENcD8gh3gBDEBYAQrwfyCADUCqYInh52jheVCoAQlQqqBdcP8QilIJMntAfhEQLxCKEfhUDAEZIHkgrhAZQKqQXkArcMyz+bBwDFA/a/AaOVBaoRjAfuFdkKwwWnJeABnS6WCNUKyA7JA8gExgMC8Aj/Ca4FAo4HwBnAA/IL4BHZAoIQ2RawJeMBng6AAZwu1gOMB6QS0AoCrAWBH8AMuRDfAekMiSeHCtMKzQ6nBdMD1QqHgwLAAaAIswzgF5MO3Be/A7AGAuYBgBDeDNgKmDLnCIgU9AgB8giFCvAIkQmOFwWqJacH8gjBGuwI/ymXB+MMrwXLIu0hqwaDEOMB/w8=</outline>
  </shape>
  <shape id="56" county="56" west="-283" north="-429" east="-165" south="-102">
    <outline>AiacEY4EogP6AaoBmgGSAVo8NjIwLCgmIBoaEBDFlB/ryCzgD6YGwgnqDrYDzBXQFJ0L8CmRIbYl4yaeM0lE7wiLIqMgKKkF9Az3Cf47uxWWG5AF2hfMD7MVyxb3BokLoBmFC8ICxQqpOekG1ST9I8019QTVHvkIsQ7JG8EPmAanIfka4QbvDIQhix70FvsDsQX1E9oynQu+NLUZtQebArlJvg3DE90EzginEfAW+wMqqQWtBvkD7w/bAu4OywvMCKcR3S74F+0d+UHMAskapw2jDQWfDpIR7TDsBZsDtgm5D40Ojw8x9Qi8S68E4AjpBMUBtwWzGNkPvQPnE/oG/yScD9kSwgihAfYupB+oDeMCniaGFNILygkpqgXfE1LhBpYDkgHEDIAd5DE1lifKBIwS7g/kMuYJvAmCAecxtRTrNK4BhQfsCM8GkgbLGIZClxWaCq4CwBakEdAKpAvUDNIZyAmDA5AOgxHQAa8M2xvXGPMF7yzpGukG1QODEq0TvyaEDMcN1AazATf3CM8I+Qz7DMECrmfTWJYKrALCEp0Nrie1AbBR6yKCGd8e1ogBoWCkOL0rkDqDP6oM3wSgE6QG+Bm0KLYQ8ECUEvgwqRn6FacYlk2KD+AQiBe4BqQC5ArxHvQT4SygI50D3gj8A7gOmQW4CusZnAuvCZAT+R2OEsMBmh6jCNAPzwnuBLkWjQGVA/oGzge0EMgMqAuMJfoI6BJt1BrNB+I7qzSQI4EJkwjuDSuMB64FzAWNDfwStgSSGfkF7Ab9HZYSjRCwFpEV1gm1MKMb5zBP7x+xE9UQswQQhBCeFKw/SpQHnwnID4YBihCJA5gFjxn+DNUYjAS1E74L6SLOI9MGuAHNG48MzRXYEKET8gerNNYJI6oFoAiCBOI4jwT2PeUM3kehFfQK1gfMCd4OtgbYFb0ClB7ICuIO/Qr2C7cQigiaE9QL8BFynyqoM50U8AfRcYEd4waaA0nUCsYCvgW6PJoj+ArYB8AIoBKzAeoI1x2AK90P1AvTB7ABhRiTCqEMUTDaCsAL7g4jqgWDBuYGhRf2Bd8PlQa7EvUZzQrtHvEJtwnxBv4EMYwHthLgK7kEnAyFGJcKixKdD/kj22U9+xjQDKMougv7EvoNvQ28EIEIojOTBtQIiwMmqQWvFuEE/0EAiQbOGI8IngqdF54bxSLMGqMCgAeQGtpIwheOE8AX9CRSsAXbEp4NngSSCbIQygugBP4qiRPEAoNBlRfLDtsJlwqRBPUEpgPVE5YdUrIF8iLiE9wWkjPZAo4O2xOUDbUdEieqBZwGvAclqgXjBboBrQmlAq0xiSGzBLgK5g+kFp8BogW9EJ4W0R3WE94KqAuLBI4Fgx2IGbky2iDzEZoN3QL3Afl1+ZoBkQjxFY8BwwysqwLKtgWsKKkByQrPEOsFsSCsC7kflhLnEKgKkASWDrAU5CiGTeALjA3AE94LxgG1HK4J3w3NFpcqkQPRDJAZ5xXKCDyUGOANhgWJBcsM3SDhCoUNuRnBGKUYmwq9Ap8HvA3vEvgJsxjLAZ8X3waxEDKNB/oEpQPgEq4GzCfuLO4C4iOyDLwS7DL4IOIagCXGBewD9CLzCMsBsgy9D5go5AL2AfoG/wSeC9UN8BeZJLZK8GOFCNUemwKVIOsh4TGjEb0kHpEX4BnZN4sSc80OmQ28AbUckQzhF70DjRm6BJ8MmjKnH9QWpzT0ELQE8Af7BJoBowXqDrgbuhm0GNAd0DisL+QuuhL2IIYFvg6ACrDUAbsSslbrJJIw5hb5DtIRiQikDrgCxATGBfAD5BPvE9giEZIXtgrSF/IU8hnVBMwR2Sz+HeRVlQO4Cf4DvAbSBVGcDpUG0AjnG6gSHawFhhXeAvwrhQ6UI+ofgi3GBYIK8gygC/4cqAvqBegK8QSuDYET5h81zhGxBuobmRTcDOcE/hpVrAriBZwIggvuFqIGyCO2AYAOngv7DuYkxgS4HoUb5DD9H5gb2xXMC+Ms6giJBJYF8QXqL6cGmgz/Me4m+VOAaf8Q3gu3PIIIkQ2/Ca0E7wqyAZserh6jMoEC1ROKB+cGkArNH/4awymcEI0R9EqTIt4XnQ0cqQXtMPgN51gnvQSpB80BxxyxHv80lwqtCcIJqELxC/oblQmkCgGuFYMbwin/DYYK2QWFAt0I/RPzB9tOywnnFfkQ1gvvCLcQ8ROHCJsD/gb0CdoOKY4H/waCBa9thhn5ItIDvgSfDNYg5yPOB7cRixXnAsEasgmHD9wLswjfBdMXvy812QrwE7sLvAufEdU3xwTXLr9CiRSDOoIi+xiyIqUO8BOsBtArojKaCtIHqAyUBI4EkQWdBfcKr1CTVLkKpwL9Jr4KsAu3DyKrBZMWkxGcCKEKsQydFLgCrxzjD4wIlRvEF+YDtyOzCe0V9QPKAdcIkhPpFYwNwQjMD+oGgjTZBrwRiwfgBs0Z2QaxR8celxSREYcQnxbLBuc1qwudFJEUkRG1C7kSzwTtE7iwAurXD8wT6xDwGI8E0BLaAoQRig+KEdQiugeiCfIHMLQN5wssjQeBE5UPkAOzA4QJjwP4NfIHvBjTEPpU5RbOJ/cYzgydEcsJ4wW9U7Ij2yzqBqUWlQi3EcMbNvEI+AvLFqYgpRDeHKtClg6fCLQcjAPyF4UGtDbnG8oI0w/gAtcRrwLHDKEI6wz/SP4a6RHeAqUUqA3BB7sH3RujOs0W0xTxZJkakxPrCcETqRauCKMKtBfVELQK+QuTE7cd0wfDF5QJ1wbEJKsFnhHPC+wGKpwH6Ay6DPgFlgjdBpgFuxrCCOsNpCDrE6w1/QmcQdodnwf4HZwXtAaaDaILlDWEf74DmiDWbKAI4BCIFoIW3wnKEcACxh3eLdYJ+gPKGV3ECcIHlhfgItoH5hyoHuIERtoK6wjKGM8J2wXHFM0CghaGKJABthWHE5IIuxvvAr0JpQmsAuUIvwPpCrcUlQaRA64crQW8CvUjkiIv8gigG/MO4CLbBbwTkAbRAfwP1Q3oFLMawhLtTuos+xLGBNMRwwLrFcEUvhP9EMoI0w+LBOET0wyLBP8dsgmdEYwh9R/CB79G3h6jGY4N0RPaEucMSasR2QndDK0CvSbME+lgf58Ruh2DC4QDvxjfBKEk2xrjD68UtQqBHasBkSD16geNnhKkE8UQyCqXT94J9QKMCoAG0kZdtwPYCL0VwgdL8AjeB/4MxAuDAd5Ny1DBAeoIkxGaHdoKsAv8GKQM2hG8BpoPeqkB/wjPDukJngKZBbwy9RyIIbcKtgioAvIIvhnlBOAPjw3WCyuqBbgG+gPiIuMG6A3+B/gi1gWcCOwFnAqcFEXwCIkemCfJCpIBtwb5A9EO6xnhHL8c6Q+nBr0hvgGOAcYMmg3OAq4DqgeTB94WsB3MA9QKtiuIDrgEhBy1BagChgnvF9AemSDCCpkr1gLNGPoKqQbfBekHmxu9BfUDzxWsCacgvBo7jgf2ENIE/kFIxDCfC6QZ2AiMCdYH5AOkEKkUtCLnD/gHoSHpA8ccvgyTGsUK/SafBIsRjxGhE50q8BXtDM8C3QOPD98Cy0fPLf8OxQTRCZQBrwecCoMO5AmlKfMZux2/Hp6uBq7sGoQOuyatC4cNsAL/BuAs4UaYA/8WrQ+fDc8DpwfEDIUK3AftDaQFoSysCZ8amB61F75Etx70E80S/gQg0AWyB48J3BafCugtkAfiJdIDpgfcCeoFrAKBB78DuR76BK0T4hmTJKxEkzKYGMkZ2CSJEIQdyxfcCOAFsgTWDIoO4OsB4g6yG84d0B+NB/4t6BbgG60BnB74BMQu7RfeEPMImBPXBa8HlQeeA9kenCKZK5YVmQ70AokzlQSZB5wD/Q2mKLcF1AinHMoXzxm6CfcY4QS1CO8MhwXrE4AC7yjoB9MP0gr5C8AvmRqSCdsWmRXnO+sumxtH9QjKCscf7jaPONgF+w25Jb8M/QxRqRj4BbcLrAj7DPwSuSHoQ4sq7iazJbgsvxnMB+sJhwTzBt0V9+IFhasW4A/zMPALyQSECt8U3QLDLpcSoUovmRemQssd/hbeD5A78DP5COQE6xG9BvMEvgE5jAf2G6AOqBroGLYKuALEBfQDOY4HjROIDb8LW6U+vzCJKPMwvwirAoEQ1gmiDvwQ7gTqHP4TiAOCGpIOtAm2Es4MpA2UJfQFhg6eBvQWwCGeD94CxgLABY8JzhbTH6wc+xW6OfsRyAnlTPUUO44H2kCIHYwItgmGBooL7APGHk2cN9cDoAy5BqYK+waQA+8Qlwj1FfkEoROdAe0J+AI5jgeCDfoH3CrRAp4OvASQH/oqxBT8CymqBeMQrBSRGhT7Jq8L+xvhAf8P8gedDr0ElRXVH8MUj1XJBuMumAnrJKcS2x3jDu8JoLIJuJYTogmHHLwHrQrQGPMOviy1I7xB9Q6oG78JzhCnD6YD/QabPegJ8RFjzwzXB6kGwQ4jhRD2BY0V6BqrK8ogxSfgGKUUlhvdB9oanRSySJlE8BnTGeAllRn4DJ8BtBCsC9QEniDrAqAVtxvuJ+EUphaHEOwb8xX6MKNuxM0BkRTkMvUC8wGLNa4xgxbSW+sU1hKREegC8xLPAtMR9Qe/ELULlQunEvcHwRfBBKEg2wKvR7XlCI+/FpAZnyCgF+sDrBP2C7QMZs4UzQf4CcYJ4hTwBKsFygiwA6oHghzJA9YYrBOaBJgJlwOSBZkMpwTnCIIDlwv+CckVyAesAYAJhAi2CYAhmAn4B5gLngHiCsE/thGNG9IDoSSrEuMjuxn3FLMRiQT5CnupDrvAAZjLBpQclQ6oBeMGhAKVHt8H4w6yA/MGiDq9GvYQyzLqBCjwB/4MqAywBJwFoAnZFKgizh7OFY4IuAnABqYimAaoCa8ghAXVDJ4PsxTcDlTUE68SiA3vDrAEjxPpBL0y6w+7CI8ExQLBBaz7A4rCBoohxQq6Q60Kyi+DGPQcpQf2LrUN0Ay+AqgIsAmOBLwO4QGWDrkHpAqREvQHwRwYmQ+ICO0C8A/3DsYU9S3WC5UUyhnvA+gPjgO4DrcE1AjzCpQBmxOdCLUumR/dD+1CjNQHw9cMvgSFDrAMgROEIJ8JuQ7nJ64B6wj6CbkIshmECvUJoSLqD8wJlAeCCzzaCv0j2HWTBKgckwGeLqIW4jutA8QK+QjcBqEvzBjLB48C8wuBDfQE9RavBI0JzQSRGa/8ApDkBOwehyK8KMshliWHB4AVsAakF/oS6BqeGjraCrkNlBEfrAWeEbIEjAOWEL0GxCH7CMAY4ReSHdsciAuFIRS7ELUU3w7JIuEU2wvrFu8bwxWrD5JtyqoNzBSBOO4h9SqQBK0DzBGWBrAF0wiXBaEQkgO1A5oglwn4BiraBMgFNL4M7QeeE4Ed3i7rDtI9yyOSEPEaQN8KiQTTCu0F3QG1Ba/aAvXqB7wOuw2yQctVrFuRPaApmwPmBIICTpYH3we0EfkivEWdEsQL5QyOAZE2xDvjK+Ad/wiKA9EjzQzFCsAfgQTIAb8ErQfLDpsmlwSnoxfaBbkB/gn0BcAi6CPYB48DqAXSBdoM8BfiA6AQgxOiBKcnmwLBEs8EsgLjCKYKTLoB6QipC/EOsQefEqLnBd6KDeYMxQbCDZcBihCGBpAN2geIE+IZoAKsDpkHrgrNEa4Gsw5RtRadD50Q7xejA80Msb4Hn7QIsQKjB5IgkR66GrsOwBGUCIID1AzZA4oe7wWcA8Ea6Q+3CUf7CNAWyxD2B6kJqwKEowXqwBPyErcE+C3aLrIF+AqHCvAE+TfTAtcX9xKxA+0Km/UBq5cI0BjNB6YugBaZELQNtR6qB50t9wWnDqkE3QHTAw==</outline>
  </shape>
  <shape id="57" county="57" west="-124" north="30" east="-91" south="70">
    <outline>AgJmZr2vD66/COYP9QQp2Rr0CI8Vsh/VK7AI0VHyELMx7gKVHpYroRT2P70+ykGfiQGGHuMrpCvNIqgcsQ/AVLccqAkaoAngA/QC+gjdGppa0AGyFb4NjjLuHaYLlgvWDNgHtB6VAqYFvwn2BvMb9ivLE6gqnxnaDcUF8g/SA4AZwwTYEdsKgg7RQswuxwekDOwB3ArvDfYN3zHWILsT6B2jLMIS4RGILLEF/gb1B/0Rwx+OCMcOkQKvGvUemQfdA4UVyAbVKr4iwwu8AcsTtQk=</outline>
  </shape>
  <link id="1" county="1" other="2"/>
  <link id="2" county="2" other="3"/>
  <link id="3" county="2" other="4"/>
  <link id="4" county="3" other="4"/>
  <link id="5" county="3" other="5"/>
  <link id="6" county="3" other="11"/>
  <link id="7" county="4" other="5"/>
  <link id="8" county="4" other="6"/>
  <link id="9" county="5" other="6"/>
  <link id="10" county="5" other="7"/>
  <link id="11" county="5" other="11"/>
  <link id="12" county="5" other="12"/>
  <link id="13" county="6" other="7"/>
  <link id="14" county="6" other="8"/>
  <link id="15" county="6" other="9"/>
  <link id="16" county="7" other="8"/>
  <link id="17" county="7" other="12"/>
  <link id="18" county="7" other="13"/>
  <link id="19" county="8" other="9"/>
  <link id="20" county="8" other="10"/>
  <link id="21" county="8" other="13"/>
  <link id="22" county="8" other="27"/>
  <link id="23" county="9" other="10"/>
  <link id="24" county="10" other="27"/>
  <link id="25" county="11" other="12"/>
  <link id="26" county="11" other="14"/>
  <link id="27" county="11" other="15"/>
  <link id="28" county="11" other="18"/>
  <link id="29" county="11" other="44"/>
  <link id="30" county="12" other="13"/>
  <link id="31" county="12" other="18"/>
  <link id="32" county="12" other="24"/>
  <link id="33" county="12" other="25"/>
  <link id="34" county="13" other="25"/>
  <link id="35" county="13" other="27"/>
  <link id="36" county="14" other="15"/>
  <link id="37" county="14" other="16"/>
  <link id="38" county="14" other="17"/>
  <link id="39" county="14" other="18"/>
  <link id="40" county="15" other="16"/>
  <link id="41" county="15" other="41"/>
  <link id="42" county="15" other="42"/>
  <link id="43" county="15" other="44"/>
  <link id="44" county="16" other="17"/>
  <link id="45" county="16" other="19"/>
  <link id="46" county="16" other="41"/>
  <link id="47" county="17" other="18"/>
  <link id="48" county="17" other="19"/>
  <link id="49" county="17" other="20"/>
  <link id="50" county="17" other="22"/>
  <link id="51" county="18" other="22"/>
  <link id="52" county="18" other="24"/>
  <link id="53" county="19" other="20"/>
  <link id="54" county="19" other="31"/>
  <link id="55" county="19" other="33"/>
  <link id="56" county="19" other="40"/>
  <link id="57" county="19" other="41"/>
  <link id="58" county="20" other="21"/>
  <link id="59" county="20" other="22"/>
  <link id="60" county="20" other="31"/>
  <link id="61" county="21" other="22"/>
  <link id="62" county="21" other="23"/>
  <link id="63" county="21" other="31"/>
  <link id="64" county="22" other="23"/>
  <link id="65" county="22" other="24"/>
  <link id="66" county="23" other="24"/>
  <link id="67" county="23" other="26"/>
  <link id="68" county="23" other="28"/>
  <link id="69" county="23" other="30"/>
  <link id="70" county="23" other="31"/>
  <link id="71" county="24" other="25"/>
  <link id="72" county="24" other="26"/>
  <link id="73" county="25" other="26"/>
  <link id="74" county="25" other="27"/>
  <link id="75" county="26" other="27"/>
  <link id="76" county="26" other="28"/>
  <link id="77" county="26" other="29"/>
  <link id="78" county="27" other="29"/>
  <link id="79" county="28" other="29"/>
  <link id="80" county="30" other="31"/>
  <link id="81" county="30" other="32"/>
  <link id="82" county="31" other="32"/>
  <link id="83" county="31" other="33"/>
  <link id="84" county="32" other="33"/>
  <link id="85" county="32" other="34"/>
  <link id="86" county="32" other="36"/>
  <link id="87" county="33" other="36"/>
  <link id="88" county="34" other="35"/>
  <link id="89" county="34" other="36"/>
  <link id="90" county="35" other="36"/>
  <link id="91" county="35" other="37"/>
  <link id="92" county="36" other="37"/>
  <link id="93" county="36" other="38"/>
  <link id="94" county="37" other="38"/>
  <link id="95" county="37" other="45"/>
  <link id="96" county="37" other="48"/>
  <link id="97" county="38" other="45"/>
  <link id="98" county="38" other="46"/>
  <link id="99" county="40" other="41"/>
  <link id="100" county="40" other="42"/>
  <link id="101" county="41" other="42"/>
  <link id="102" county="42" other="43"/>
  <link id="103" county="42" other="44"/>
  <link id="104" county="45" other="46"/>
  <link id="105" county="45" other="48"/>
  <link id="106" county="45" other="54"/>
  <link id="107" county="47" other="48"/>
  <link id="108" county="48" other="49"/>
  <link id="109" county="48" other="50"/>
  <link id="110" county="48" other="54"/>
  <link id="111" county="49" other="50"/>
  <link id="112" county="49" other="51"/>
  <link id="113" county="49" other="52"/>
  <link id="114" county="49" other="54"/>
  <link id="115" county="50" other="51"/>
  <link id="116" county="51" other="52"/>
  <link id="117" county="52" other="53"/>
  <link id="118" county="52" other="54"/>
  <link id="119" county="53" other="54"/>
  <link id="120" county="53" other="55"/>
  <link id="121" county="39" other="40" by-sea="true" manual="true"/>
  <link id="122" county="38" other="57" by-sea="true" manual="true"/>
  <link id="123" county="39" other="57" by-sea="true" manual="true"/>
  <link id="124" county="54" other="56" by-sea="true" manual="true"/>
  <link id="125" county="53" other="56" by-sea="true" manual="true"/>
  <scenery id="1" name="Ireland" type="land" x="-310.35872395833331" y="122.10901896158855">
    <outline>AgbWEYoRNBjrokCa5B+TBekX5A21EKos+Q6XCvwX0CSWG84ZqzjvDf8N2A6lGY4zjwfuNZc36HOTFNwN3g+9D5BNqEfPAdA/sS3mD+El7RfPIp4xrgrpBMRcpj/+IsBRiBG0N4Mpvg7KCJkQkgmoEqgOnE/lBOcRzROJLu0J6zSdHq0Q9ArBDqkTJ7Ue1BTAF4IdiQaXHr8PsAGVDugngQX9CKMf3gyvVtsR0ROPOZUSgSyVKIYmnRX0SfoBom3HJaA39SrcSO4Y6Qz9JJMi7QaOEM9Zjh/bKYQHhAbSHYMP5iiyEIJVggj0HYwR+iWjF/Zb0g/yfJUBoDHDHdCcAakr2AX2FYQr4AOmNrs00OMBvRDZVs0lx2urB58eqQ2YEvcj/wLrNccOzQbwHsktuUCeFb8YjBW1LohX3WiYee91jgnfJY4iuTGBEbA+xyqcAukY+3PwI/82pQP3LL0S3wybGvsi0QjdDcsP7gWFHN8J0wvnJvEBzhnaMpGcAfAtuRPOLNEW9QydIZwSm8QBuge8RocrzjuZCp7tAcm/AasF3xf4KJEV8Dm+Bbgr4w2AFdUzmwSRJKwlux6GJdc+ugaTI4hI1znyDbsiw2fJCcMZ8Q7uauttqQaLDfyWAY3eAZQY3waaWaJRzEedFvgU9hHuBuMd/zrJI4wBswzEPpkFgEK+KYgBswzBKN8asgH7D+4kphOYGZ8TrgHGFfYu5CfXDb1BqB6HKrooqRe3KvAI1WfFDIsOkwqWWpcRdNEK3x7TAogBswz6M8MUdNEK01LTE4U7ohDZ2QKvBMc0wBmxRY8BkxbNDrUdhzOQGvUb5wnLFO8PvwGTI9BZsxPeAecM1xb2F8cxA9dO8hfLD+4RnA7uFakcmSW5LvYz5x6BObcF+Q+AC/YJ5jT1CfAZ2RaYA6sRxROEFZFAnwz/G+8lxhzPRp5m5UbEDp8i3SrVLvIHzw79DZAWlz78Ma0Jqj3VJm7tCOEhqQPIAfcPiBjJBpoBsQz1HkTPJsQj/xLxAb4DtyPyIc8exyjoFsMd1w2zEYwZXO4j+yu8Db0/rQ/7FocvpVPDCI8NuxGHJOYIxAudHbYdrxvEP9gN2iCPEvMdrzPUQtgYkgn5EKM7mQ2LJMsV5RSzGYsJszjTCocK+SrABMsJ+QmkHN8Q3krWEMcD9yWWLdAE4i/8FNoP6CGEKYccnUnPSdgmgQWGUpwRtkSVG/IZlAaoFPIT+IIBjhuCAc8K7xG7DIlIEIt93VX3BrNP1iOFXdkIvR2idLkW3AyjC4Yn3BXmwwHxEJYBswyfNrUclBibCukFrxuADesOpCjjGI0dow+UGr0f1gHbEY8YnAqdGa0L6ZUBiRKHa6IyyTnkBush+yi+D7EHpA3fMOgP9wqlAfs8nDz3Av4t/CIWlCm2CuALjguHBpoFkTXdFp0ksw6ZA4QF4BeNC9UEoRDtOu4EsxGzBskJnReiAc0R1yykBZE1gijtFtENgxWgM5M0wwr9CZkmkgWNAqIVixDgA4gHng3lIZgi/R7sBbsXtRuvEssuyFiPEL8omy2BAtUV1BiAD8spgUH+GLwL0BDlE+VEm0DPEOQT2AyYE9UIuA3PJSHyCvQk9zG2B/gPvBzNA7Yjox62CcAa5BvnAdoRvzPtCI8GxTSoJd1D1gyxNIInpyyPIr8DwxO9F+Ie3Q6IEO8swD+nHfIEsRGaEMEF2grUJugbpBj8IrUF6AXyDooSlgegDNsHgAaQDZMbgirNG5AP1xmvBKsXsxuDDK4kuEvmJ84tryaLCZUY3gWhGs4lgyCUTr4rrxyLM6Qo/AP1R48gzQnrEmCjJ5o8rQiOT8ArtLABuh28Kr8I8h6UGsJRjBSeN50i3EDeIJwRzjOOH9kJ+gXsDq8LuC3oFdgMtQH6D8sT+giuAeQT8DCIMbQOxjH9AtghoAdS5g65VJkF2RfAL90drjPpbcQlJdo9uBXGD5ML5FGeN+Q0vAS2LqkToBjWFYJAswXuHNQQlAq0NoQd8A7QHpAvlh7rC/ghpAZ+swzbLuEc9wuLIZ0v2RWAAbUM4hytIY4kmhGGFJ0QoEn2FaUinSiLQssT7AavIZ4j7BvOE/cK6QWnEoUssxWfZJUIDqMnns4Bi27cDvlQyhGUNfhBiSKcYp0K/jKBHtAhrQZ4tQz3IMECixyrGZo71SvYAr8jti+fJ6oDryygI+wZ4hfNRZ8G+QynK4wb3UaSB9U+oCSqDd8ZgwHrGu0hzwK/a7Bdky6sFbYs6TPeFgDGDIsP5gGHF/8N+RL5FoYQlAbjJq0OkQGfI+xCuxzPOfc8/AylDfYXwSPdFPtMpwavDtcN1gmHEcUK5QnfZKsqqhGhIs0PnyP6Le0GpArTJNJ0rUH+ZvoLsk+aGH61DJFFsRf9EJsThhDPB6owJookiDPaEaoKjhO1B/8yyzmTRrkwnxnNBZ4F7Q36KP0K+BuPHNYQ4BaISqMB+kuuG3q1DO8nyw/9EJcT5BKTK+g26geRE6kshyf7C5EH3CalHe8FhSflP9UI5yCYDMMLmC6IGc4m+RXZHPsMpzjRTYABtQyYFvkIxBW0DIYQ9xWNB0eUBqUalh7HBrognTGEB442vgreCZoa+S/VC8tWkjObXvZGmCDwQ9MVlxXWJYYB7hrWLP0z0lfZKawliUHGGdkB4BeQF88I5hTTMfgYc7YMji6HErwbvA6sG6cMvgjoF7kFwCGEKb0Sowy6Hf0agAdxuAysIZQEoBP1DMYN9yCPG49b+krtQ5oG9gyFIIxezhCuGI4d1QiANOwqpBKQPJ8L8Du2JuNU4RehgAHnDq8G+Qf4C6YKiEj5DssEjRfZIacq5RTkBNEY+CHRP/Qj0AmgNsEjmBzaA8IdiDupCe5N5CnGHYIF3C7mIaIrhgGyHoUR1inPa9hDa7gM7D6fCNwRjArlDagmp0HkK/szjjl7mg60mgHFacYJ4xS4P5sR1BWnMqkC8xqdGLMT5BCRJuQCzyqZP8VbwQ+FKpgB3xHcGs8TkA25He8G1UD0LoIM3g75B8EBoxe4JeAgnha4AfpAxy+yEcoNkg34IKMa1QG0EcwN2iucD54W0w7HPus15RnvKKcB7yrzLI0q2g/zB/ysAf5TtEnWbfKYAYRL5BbLB9AMvBuNBqYju13gIatI3jSzS9QirS/cOZMvomb0Pq8KuD2+HpZFlATcC5sIkie7KKAK7zSMKKE6ohGTaKAShgHmO4onkoQBiALMd+EwmkXVAZhMszrAGaECmjmYIeIp7Rb8GK4I0m2OQJhSoxOOJ9wK9BX0CYQ09j6uCqQSwwiuY7UZxEK2B7AQ3DLoBd4cihOsBowSjRfQa6wd0ga8MeAlhiHWWLgxmEK4DuJgpjmIHZAcqCjtEO0n2z+FSNQQrx+wIJ4K8jD6OoAJrDmPBbgztyfePIl5jiu/Maoz/yfeQ8YT+DCWC4QEkj+fT9xewTHSNsgXjnrNEK4R9h6kFuAJzBKobagjsDHaA6RgqibmNtkErCylIPY++AHOPLkfgibsDagSrR+6ItEOggOfG+VLmw7TB6MRoSTcCOsmkiDhN+8Ly2ClEb0i10fTRIcZ5RLxHZcBrgLOLM8T+Bm4DkrqGfoZjjO8Dpkx8A+uIY4T4wXCKsoDsg6gDvIFmQjOGOAG3gy7KYBrxzKILuKIAe0x8hywH9IEzkWrDZIztRuQJvkq4CO7DqsC5QjqJoUTlAjVFY8fgTzdB5mEAcwamRGqoQHPGYQ/q5sBxnDDPN0CpxLBC0q5DOgehwu7XMMi/QnDIJFNgRnnB6gK/lW4UrARjB+WKbAOthGKH5MFkhWlI6wnkROeBvk+jyqnjAGzKqgJ0BfBHYJEywXgcbAV8iLsJNAT7EqIEIcPjEqkCpwbmhXoEqcXzhmvBoIurAS0mQHqDMgpwiSAIIARxivoTZw3zAaOEroJwjCtKqJepRmuK8sGjRLvErcEhyfIE55D+iS0DIA22wu0GLhO2hr/DNgd/w7yAuUd2xbvEcMb5Sa6DNM+li2JBcoRzjGQTeRK7Cj9DZRKkAXyM74c3DaDCrIh7i2cYpEb1LIBgjqWX68QtAb/JNo8/yWAUvoG5AyRMKwqxRnKKdMeplLgBbgn6U/IjAGnAs7VAe1YoooB7TigNv0ZoiuZDYgamwSKV9UVmxjHVesH+ATLIfkjkBdPuAywKJwpxgfGF8cJqhG0I9gKyA3CIogqvTrFEZwvwBHOK9YzwjvTO95p/x79DcIVjybnDtEJnSGYIPcuR1C3DMwTfs8Pgw/5f/AuwRPlAtEsjS3BUcEboWIDzi65NvIEgR7HILQltRjIB4sT+wmNCLwIkQKKJ6QUqwvNDqYv/gtUVbgM/QtV+AbuDItRyCv1Kd4tkRP/CbY29TWMAcUT0Q+TSP0ywT+BGJ1M+ASeQtATlDqzD9o7qBzQAVm4DO1K+kLjX7IK2CfnPbsyuw+IDZomjyLBDqs51iy7PqUQ29EB5Au5dMgo/xzsGIsRrSj7E4IEmSL6JKYBsh6mHaUMoDykIvMIhBPHJMYWgQ2OQd8wwBfZOqcJ4xfwCt0TyjDncIUWjQm3K9MLlQaXDJJB1SKuKKMo0gmsKcwmow3yEK+BAfYm+RGMFIwSwBj9D+IH6YABhBz/erUH+wH/Ed4c1Q/rBbUZrB/HBuAhnRjvHuUO3BrXIa8GpxKxGfgPsw7JDdNC6QaTB/sV2zziEOFClwWJGLQM4lCQGOIZshf/F6A3wjP6A5MFzBiGCqANnRzGCJok5AL/FdIcggWKJL09uEStSJQV8R72G5cRnyPRHpkEqhHAIY8WzByFBpUk/RWDENMzjQTaCtoS4iKQCLoRjQuqAtYMozDiQc4B1k6pKtFD5UiYCtOBAdkazh2AH/YqxAOhEeYVnheyDtcVuBUowiXjM6EEjxXfGpM/lw7rDOwHjRarDq8q0EXtMNoN5QS4EfM7qzXJXfAQ0zGtHbIOohqlG6ohrSSkCYkk4QaMAvwa3w+WAq0bpCGRLPkDowTZJ+0hshKhAZYOzSnUEYkw4ALYKMEs9x3IC44H3R2KO6EnpQbTEIky5hm1J+wqrwrNFNwR8zybLqUd0wuKBuQF/BXHIeAOz1DgBr8KtB3HG80CtSLGF+0T8QHUAdsRkR2VIYlKlkKkDvINr06WHKoF9xSvOqIcqAyHL+MUhxvKbbNAnkLREuRJuUCEWPUngzP7C9vgAbhX6UNAnEf1I4IX3R+4ugG5R7IO0xfMJA3OdpMlghXLPJUK7wmNKYYOlx7ZFGexJ4ElpR5tjjm4Cu4SzxiGA5tIrDLzkQKgGftCrBvJDbwZ2UnuD6Ma6BKNIpcOo0CXAf8uzBnODfMutmanGZMH5zLTH4EFmg6BFM5f6QK4OLUsnAGxDJMv3QSGF9Uf1iWFF8RG5xPxE+YhihTLAawitRf2Ao0ekA70DZQ75gWYAbMMqRn1F/REvzKeDu0VuFCNCvRmuSaUAbMMxU+uAf92nCHHJuQhpzgTyAeiDeUhkBKZDEzoB/8itRDPAY0W7Ba7NMAFv0/yK9UWzRCdOMwqiTm2EeYJuxSXZcM8hi3tB54PrSnpDusxuyjVGakxqjKxUM4yowXpF9AU2zGjBekXzTLBDJYNpTSjD88BpgGxDLCdAZMcigOLHq0e9S+fE8sFlg79E9gohwr9BbsbyJwBkTnaa70Kli6VFvAd5znYCsgvsB/4BJgf3XScQOob5FOnBMEVjxuoKZsTidgBzQqmCLIm8w72HCW3HoEpkx2nH/kE+bAByCOfII8nzRiqD6so0SKpHbQSvCGEEIsB0Ar5Zo0i5gzQGNNbpg/7FrULrwrpWOi1BIGOGeQx3QPIFN8PjA+bIqARjhCAENMM+hPaHoBPhSGcWvwK4hTqDPgN2jHdEu8BvQ2iPf4LlQSaFqsBnAaMFtcTlie9BfY2gRiGE+E25T7VKZ8E0gqpP68MvSGBEv8I60/WCelqtyLs1AK46gvEGswCvhjuF9g5hAK2GogPoAaQDc8JqBayGfwO1gGgENETvAP3d+1EuyCBHg==</outline>
  </scenery>
  <scenery id="2" name="Francia" type="land" x="932.53620062934021" y="509.42881944444446">
    <outline>Ak6eN+oUnhKkA/oBkgFWUEA8PDo4NjQwKiomJiQkJCQkIBwcFhQUFBISEBAQDg4OzqI087hrwGCERfS+AfCKAq4roYYBwjK2DcezAbFMtCa3fuiNAZwbun32e+tXy4kBxL8Bnzz3Cd6zAqg/n98B+l7WdOiHAt0Wwf4B4T7TlAHFswGGdoIYvWjpO7wP3UD0+AGDxgG4+AHKxgJasG2kHeddxdABxfoCxk+7II5ApETjH79c+HyLW+KSAZAo5hnkhAH8ZrppnBO2sALsHYQT2p8B6S6JrgHKB+oD6aEC4pMB4BHESolBqmPcTPEr10anSpMe9d4BtBSLO/Ue6y6hSP4vwRPnsAH3mwGxsgKOiAHlhAHrGtadAfVw+LcBuQnlqAGtDKQo0TCd2QHSL40NyXS21QG7RoJLoFihBoFp2mLfTNqYAch7/yj/dY6kAb0k1yeqNoZh0pEBWM2sAb7bAu6vAfwJ8VfKnwGhQu+AAuwnqTOjYrIv5xOSMKpd+RarngHO6wH1jgGQiQKcH7NXp5ABz6YEyusB5EbPiAHIoAGvSbGpBNTNAZII6aIBgKUBrRiLpgGxFKVugY4BsO8B1b0B4O8BtpgB1HP/jQG6WrEDmzPodbDKAe2WAa5loCmOXu7aAfy+AtyNAawq6lTnE4lw7dYC9b0B5g/vY708rTyNmwHdb/tNiiu4iAGXyAHAQJh3rrABpF/yFKqZAZKvAZQV5VH7PbjgAcxd7ZAC7cgB6MIBgUWhYcYQ2QWvToeAAdRv2TXdJ5xyjTfhuAHcFbVUo5QB8CSJKtxE/l6aEJM+q071PNDPAs4Rk0jdatKWAu1ymYMCoDv1hwG5iQG20QHZiAGtcLk4mBDVOvyqAdwN/FatM9oB+VbAggGqiwHbEYiZAY6KAuv2AcfAAehcpTHharTcAd1+s3CiM9tG0TDeKcRCl0DKC4E4u07SkAGhf7wrmkuwMvFztkneMclQjUbAjwHxf66VAorWAtFA2L0B6IIB61LUwAGOGrQgtmbpJuOFAeGcAZEW8gS/eMiZAedO7JQD8AfORYlVwYkBu1SscslagTrBDfwn+UXzuQHgiQHUGoFr+sYB1fkB6EiKDIJWk5MBgo0BpTnpOOdi/fsBqBaoRb2aAY6xAdOUAeO7AZUSljOpnAHPZKbdAYWCA9C4A8TzAY3TAdqDAahVhVj+0AHnsASghATfgAGCDI+XAaH4AfTJAcvbAfFArDT+A+FDoc0CrJQCvQ7Na8igAfdpsbcByBX+3gH7yAG/ROka7qICyZkBiTP7JpOKAcRxzHfhlQGhiAHeTuwhh5AB7SelftqXAe8O6grjK6NTiBusNv9S3SSLQ9yhAbEGl27pWNKfAbF4yybZaKhOjCOhO6FA+HTwAemeAZM3/A6nMIhwwiPlHaVYnsMBoGvjMvdn6XCpDcSFAeUy5x6VTfRskBX/QemeAeggiyvOTfIg7HywzgGGjQHJApsd3MgBvkip9gGirAH7Wc2bAeI+0DW1cc0i0ymsuAGpgQG3ZcAxqyWzTfkvonDTjwHr1AGElgGZXts45yTIygG7XeGdAasQ1mWPLI1rjAfSN/1UxM0BibgBtHyuCJ2KAeEeh2CWQa+JA7LeA4BaiaoB+YoBrwrawQGhU9Zq/3PFuAKSqQGMCskb8lDhb/R4zBGWE7kz+Ve8BITpAa2IAcEU00DWZLVxrCrMPcQO7UTQRJYTvD6ETf0Yz16UpAKd1QHUSq2nAaY04ecBqegB9I8D82OgCoJKvWqLdMEW+vkBqWvf0QGSDtN5hGPEffmUAqidAa4kz3avIvFTm4IBoMkB6FvxVtdekGGTSMF8oB2iGbUq90DDE9Ups5wByQrqkAGDJrcJ0hfndMVImmr7UrmsAYxV5cIB6GT2QdsFoEHUgwGDCavTAbOgAYgmu2uqO+IU92GzWOpIkeMB+MIB4BjwcqJv5z/XmgGDogGjNvbWCK2XAsLOCIuzAurFCPvMAra8CNXmAqyyCJeAA8SnCMGZA4acCM+yA9aKAejVAv0LpEXVrwHzO6E24FjTd9kZ0AqogQH3TMVOqSSmQ9VTzRfUQvBSzT2OkwG1McNK/6EBqQ3P2AHRggGeccL3AfMvpy6PQ9w36RuzT91p7STzIaZDuEXipgGlYIEMnrQBhmKxWo0ShDL0cLk8lifWU+8J1SGnYMSYAYK2AeuxBMuHAcZlmlnCvgLmWtVFwF7nnwHyE4qnAb5D2RyEhAGlpQLggwGPBdpIiOABsDL5F6Bh35cCk5IBvSCiNrrcAoTUAZ0XgkiSS8hj10amKKAtkj/xL+KGAb9b6C+gIrrUAaNkmimkSvY/4p4B/RqJKvY3jmrucoebAfVDqBC2V/TtAc5+rQmVQ9ZelgiuS8RO5YwBwi/iZ9cGwjGAYIg0t0eCIKgrgVeqigL9PIMqjirmTb+dAdD1Asg4xqcCsUj0qAL6JshFgUfrE6EU3mCFO4FEugiChwKZYsNlxDPGqQHzQ+l7rBPilAGFhwHMEdQH0nbbaOgkoSTKzALXigKZkgGUjQHA4QGbrAGPS6Qu0D3nTjb+PNLgAYVT6kHSINR+ozz5GIRBtDejFKBSjbQB7XSDYK442JYBqCjlUZJs4SPVO6YtyyWjYYQTilGEZ4mdAawKtmncVZVL6BaFBYq2AYdLqSmGLb48iVP7E7822FyW3AHFNt47zCjPiQHCI4R4wkunWsAM8Ev6Krs0mFyrlQHLD6ATzjnYN6kb4x6CggHBG+k41Q22T91woQX4WZtRx0fvKJFZvGXztgH3nAKlZfgsyp4BhlPG3gH8pAKKJqxz/2SgDdS9AcBO2zSwUq84l1WnAuLsAY2HAbAqrDmiUcGCAYgUzZEB936hLYpv8ni2/AG0jwLaarlqrjngT6b5Ark6lo8B5ja2wAGEOMcLhCfmoQGAas0EjB+eiAGfsgGrZIAk3D//WI81x2r0GKx9kDnLbYhq9ogB7gjJiQHSHO47nhOhQrQq2HTiBb9P3CqMU9QTpDDykQHOJb0Yl0Pob9i2AaJnxWvCBtJl2i3vjQG9FKaMAYZ20yLAQqho8LcC3k6HB/ctiHzQ9wGQkAKpV5CfAbiuAeAiqwawNM7KAf9dnogBstIB1j6PCoANi6UBuIEBoS78I46DAba9AoqPAd4JkmSEkwHBWNhCxkavH7gkuK0BmCCZswG0FO1r1VPsnwH2vgGgd3vQUO6hAbcn6XaiggG9Csg98nq+R5Q/n1GXeIAU7VGYtQH0jQK8qwGoJ9gEuHGdsgGDeOxKnnqjcurBAaL8AaFxyDDeM8NToFTnN88tl3qatwHcCeqLAaW5AfSmArdg/ByIT+p+q40B5QO9AflEw3jihQG8mgHuTK0juiWmcLsWvDTteayXAdYYtwuXa49R8zKGM/cIxsQBhIIBh7UCzIEB8t0BqOcB6a0C0KoC8QOG2gLfnQGVigHmNcRSpwfqNN1W96UB9TOv8AHVGLp/gSmtHs8F2V3LL8U2xCii/gKoQfA0j0a8M4ZFvjeDkAG5E7pU5pcBlYgBsBzkMOhZg6QC7FfshAGEPesYvkz3dbkLykygO6da6jbJ+QSSavQjiDPzNMIJvQ7aCcpmhAasIO81skimRs4Q426ayQK9FebBAeigAfuJAZ6cAYOtAr8S5RWUFfjxApRhghXsL4eIAfALpmO2Sc5Ds0K9OdxxlpMB6mnDCs523bUB+VDApgGOqwHJHZo3vEneOL1u9gncwgGwmwHpN9sJ0jPeUaVW/TT1NIw8mBD7NsGbAaVgimn4pAHjaewNvKcCmNIB7coC/boB4usC7vsBu3/2GehZ2HyxLIJOsxe9OOUgvgnuGt5ptm37Dp5gjIQB02fiigP4LYapAZiwAczEAd+JAfwW/l6GvQO+R7QUh2KiNJI2gL0B52WkM9cFqs4Fy2C01AK1R6kRpg2JZJe8AfMOqyPSSNsd906NsQGIrAG1R44I/xLfRodQlFbDgQGhHqMIgkHRuwLsOJ0S6GL2eKh/x44B5kmTPtdG76QByusBvTmIkwP6ggKY0ALNdcKSAp+oArMHsfABtFT/4QHkwQH5ogPxB5+JAaZE2gf9YKZ2kzPfarueAZJLj5sC/ZgBh0P1HfmSAd2FBe/KBbiVApxX5mHvMbsCq0yTgALZxQHgRvtn9KwB5RGwA5OrAfNijaIBnYQBjCLLxAHPkQLLjALvf78w2ZkBo/sBm4YCyh/TNNtdlReoMM0V6zxOlBjddLNnqTLKJeVWiU2LbfUZqNsBv1ivRJtKh5ADiSm6Ip8zuVfiQ8FZu8kB4jLoQKulAfGkAc1EhknHggHNLcndAvorg98BiWmVhgHYJtVY/aMCtvoBklCz1wKVQbAyqzfNYaIS5uEBu1iElAGtE4XcAa04rFiaJL+2AY+XAbTOAfEY46YDmZgB2dsBygKP5AGHlgGbqQHCNs1OnUWnKOaWAamtAY6QAd6ZAatj36YBuawB0giDJeWLAe0OsGWbObkuhhyEQ4E77BjDXeNSxw7ETYUg2VuVOsxJ5037kwGTE6RFvgODsQGrYLwR/27xugHeFv12xCPwXLgJg1D7yAGXlQPuIvX0AfpjisYBlyXxlQLl2QGee5xLoPEB4oYB0J4B61GOuQHNPM0Wr0y9igLdpAGrIbKfAe5Ygiv01gH5hwH9EtKCAtC5AQaMkwHSTL5E+RLQZ+lr1xSAGZj6Aqsv7ViyEOSGAbs6037IEbquAdNQtCPcHflar37EOvwRnmuDkAGMOLtak50Bp2HTNP0F4kepOrGEAYFR9iDmygHmmgH5MshB3CX8KaO8AY5VlDr8Kd+GAbIh3BHYLfNR7QjPB7RW9KIBmR2vGc5QyUqmbdvYAdYi4JIB3CzzigGAOYaEAb8B2X6qowHNc6EFkCq+pAGVigK01wKbLu6tAb9a9Q3fhAGIlAGXDdiQAf2JAZgo7gy3WuFWmWC4IYxll02kngHF5QHCQL0/5mOrlAN0h3uyeNxn380Bl7gB4HukGa1xyzzmaccE8VP3XagNjp8B/WODacwb/2WNRpItqmeXSYoM6RfdeLMQxnyIaKpUs5oBkBDnXcdQ1vwBz7ICwYwB6GvBOM9V/iTNYvE86hbwGMiBAd876gurvASp2gGdK+95jxyTB6VS8A/lJckJixiTOIFG5AjHOpMpxAPfF4VbjWv9UYerAaMg1yrAKJE3/gLfOaETuV66G/EYogO/Gb8Y7SCZEqNH8lLUTawCxyC5T9lIrBHRF64VkAipEL8Tzx/sDPURqwqmDONVxqQB/lhM4GmIGNZWoAaXbupIwxebCIEqzB/9DNxClB2YOJJErHywVLJ+7wXjoQHbOaoli48B2q4DkeoBxZYDqqYBzVyIswGRPMdM6QP3OKwS9w7HFZ06pyG6FI0nwRDxF7cbgxqDSPonxzWCVb8g8liLM7tohgr+d/fWAZrzAZOXAYuFAvqMAb9G3zychgGhHo0tnz6lD/I3laEBO4oHuRa2kAHXqQHwHJ+VAZT/AcV6g4kC+GCqJKHuAcVeoO4C3VakbPEstyPPELcBnAqAFoUO/BHkHN4s7zq4NKEr406XCs9NqucB8VOZ4gHqGbUm/xX3OoNLpxq6HKYhljVQ3jWzKagngRjFCe8Q+R/eC8opmzS6TM4QwgGcO7kypCmZBcZIqEn0Dbg5q1aOEpMHthbVK6MFvQ/EObk50CV2kSumFp8hsUrNiwHxFJAPzBn4FboBvI0BvRykOdku7BW1OZ9W0gfpRpkO5T7zEJYSuwPyHpoQ1oIBtwqYE+sSnxPVIOdllwbxT+MTrgLWCYBlxRuaFYFLnYgB3R6pBbkhlY0Bkg3PGqomqQaDK8Mguh3hGronk07IB6MxvB69J/glkQiKI8Zc2gORSKsh8ziKG5VJqibrNqsD2hfYFqoWugbWHakG6oEBuBC6UIEarjWrH/wKyAjuRMJSx0q4C91Dpxb7RKgWpW6CkAGYB8AGzmPyGaEDvA6vDtEE5TjyFMkUnlCZCu8EhSXrT9Ioiyf7FYYxhWeYPqMWlgabMf4hwh+qLq4I0i3tF5DZAcneAdufArTQAc8RowrVD4Ey6g/HF5kI3T3sCJ0j7RXmC5kNpnbDRZgp5xO5Bs1L9VGZFOkCM/kznx7uJYcT/AXLD5UXwirRE+wkpSrbCZcvlBi/KrRH9yyIYeka8gOVJv0fyRi0J8Ny4ucBu5EBySmDRI93pHSTL4udAeZVr8IBsIUC4ZUC0FykFc03xpoCrg2i4gGkGvxg1CXbowSgaP2zAbT+AZlex7IB8Bn2N4efAfv4Aca9AoM35zGAQ61q2bcCopQC7X3JgAHQTuyYAelo7h+WQrAQrxPotwGxgAGRAecK3FWrLMxmoymkBSnwLNgmjpcBywnSMcEY6h+tIsQLzAOtG+UQhQXDCLw6yy3FGo8d9zPcCc8x6DOEBpQZ0yGeAuMemSO6BOUSvhvRIecmnBK9NJEc7ywvtx6YQqs8zwGtDNlZ4DKhFvIbA7Qw/UC0Frce1yOKGsEalRD9MZR4rT/LAasMiV2UGPga2zyVCI0P4Q/6Af8d1kAntx7CF+EmtCOBkgHwKOch1ArjKK88mDbTDtYljQuFJuE4vJcC40TsWtMQ2Em/OPslohCFG41Ajxy+IsE0lR25Bbc4ziHDGucF5DmTSbgJyR+NH6YHi2mxF9gBpTvYMecO6RyfGcEwgwWpBOkNgQGpHsQY2SbES60F/hmbE98v/zjMBMki/RrjJx7xGsYah0DCFcMLoKoBhJIBklrGGsok2Qu2HOsaqwfFHdIfhx3aEMMp/R6d0wHAAfc+kA+vIOUV4RLIDatbuxDmFbE2gA78DLlZ1RDvBqcR+DeHKPo4kTKaBucGrBagEJJkn0j2IZ8z9kSrOoYp7SvUAb2lAcufAYojQfxdpkf+BMUJuZAB35MB2DbcCe8W2SShOaMC3WT3ZtMc0wWkLOEYoEegL9gvtAP+PvIxml7SGNYY/A72Deg+7iaCOuAWnAb/GK0ttE+oM7lCrUqmB+USzjOUIZUbvSkQ8RrxJaMW5Q6bKalFT+koyRmFBuMU7hHHIJxJyyz/EZkutAzHGoo+sSKUOIwCriOHGO8z3wmRDIEUyBLHGZ8VsgSRc+pTuxG+VP8s9BHHLv0P8xfBLcIBgCmzCLYf1Q7yCMcQvxy2C+8N/zfGBokVuQ+PMLWLAakdrymIBpUWuhLZBf46gBTKD7JrhhKwE+cPz4IBoiG/Kd0H8SKdJKAmszuFAvMa80CKZZV3wJ4C4m7eDIUX9CStfqJi2A63KsEnmJAB70fKEbRXtlHLcOalAtMC0BmIYeBc/TPWGvRgpJgBr7sCzMUC9m/yQqiEAbNi5o0BnpABr0X4Tdw6pQTcc/oY26MBg7ABxeUB5LABn3DUvwGyKadOj07MhQKBuAHR+QG6Y91Y4ZIBmKQBl/0Co6QB3MUB60fpAdAwjDTFKPp6+IEBgq0BkSaOOM9UlRnTyQH8ngHVJIUk/jzxYJVWmDLlrwLBRJRUodoBvwelbsEy/OMBy1XoHdYuvGzxPZAD7jOyZqE14ECLgwEVqWrRW9+yAZA96DWpUpO4AdBvgxyRRMeYAuDyAbd2uUnHU/Y0yRqnPaQxzwe1kwHDCcsG2zbOowGNDOXoAYsuyjvZKr9ZnRviuAGvnwH2eMCUAetIlaMB2rkCrz+piwP4OPNQrEaZP6dZ1DbhAuQbu2fthQGuKu65Ae958qcCpCmqb5Vy6Hn+IMd/rTmtowHUZtOdAu1cuwb3NKK5AYsWnbwB9zK47QG/E62KAYccija1Otm1AtA0zwizxwG+mwGcFespsSvuMack9V2MAuDJAe+PAesrqSDOTPtghrEC/EqdYZRJ+IYCgVnBCpbBAcg2+7QBtKwBnGOfdqdq+uMC4Af8TrOBAfqiAZIdrhqzROV8nRK9YMwvxTTMZKv8BPkcxrkB+0n9vwPoEqHXAehmhzWPIc4VlWPUTYoO3DX5gQGaTKgD2YUC5YEBkSa7jAHj5HSI54kCku0Bo4QBsYMBxQnqNZtUqLsCgTetP61cjsYBi1PguQHgYPySA6eCAYoq8ETAI8di/pIBoK4B+DrLsgHhogGPSoS0AZEvi9cBgAmSI9OpAb7cAstt3QLNc7jKAedYhEmCXPVT2E2gQPwH1OwBg84BkxCOdIxD+yewGaBztGb3Q/LZAbRmpHHq2wGmpQLgFLEH2osB6D6BhQG0ygOfDqKtAcJBrvgC80TAxgHeOPLSAdsY9krRgwGE2QGOvwGuywKMDPIJgmDgkgGXMPyhCN6tAvSKBb1VtsoB12XwSoIfm0emYrC6AuGkAYi6AcZW7VSWRtgzhiLW9gHgD7TVAoiUAZMbl2PQartf3OUBiyf4ZqCWAbolgU6utgXA2AHg2gHbZbI4mia6hQH1hAGmxQGBDPbnAZ3BArL4Ac3GDaZXg8UByLEBnQ2hpAG1uwG1bLqMAtK5AZuJDdabA86lA/Y+1LsC/vgBsrUD/1Pv4wHwgAHaK8/RAbWsAfW+AemYBdG/BLOOA5oT2ZMBhk/ZGorgAYSaAe3PAe+EAoJlu1nrOsOzAexL+SjvzQHD6gGWdoPmAd1Uwyi5SYZOj5AB93HBc4YNvynhcOGxAb0l5ckB17EB5QisReGRAcPbAoGCAuXhAcMNmYMBxqcBhf4B3zHlYo2CAoFW3FuFL+wB8bYBuLIB3TPi/gGojAHsX/QKtdsCxbwBnaQBqA6TnAHWdq3CAo9avIIB2xCllQGNhgHyxwGZSLt6+XeynAHVG4+5AtEKpDihR+t8oFnrtQEwqWDtX8TMAZwM2kCFYMAD3yGnGfEfzwSGR68r2zjVM40Ok5wBxlOxRMd63i7OsQGNWrlM0YYB1g/IL5zVAc84FctV+58ClGSBowGbVvcanyi2oQGbnwG5S45b/Az7WoUk6lu3hgHrxwGqkAG1YuGHAeP+At0ny4MB17EB51rETrFur3zcGKpg11q5CvEBjG753wHKBOID4b8BnbABj8AB9QyVCeEriibDJrckt5UBjSD6I905zhGOC66DA91KtlWSDrgNnVOJKbVb8TLxCZMYyyeLH+YLoz+3KOsdnAiPOopr8R2aCJAO0y+dFP0ztBGRI/MH+RGbVY0JaMMjkEDlA+8Cox64J69EshCgCaMNuEGoHfIO7GrFBuI6jhqchQGdFu0d8AvcGK4Jgl7JExjTCvEyvQSVA7EVsRqkEfEUvxepO5YE8kSjSf1DqhlC0RrDDbAakRWnCe0i+BnXHfgCnA3NCOMM2QyLOJAUxkbxWpyBAclLqVK6Jf13kBiXSawum17mHf1p1RnBEdQm3UztCq0QwTeqFZsBRKcV4RarUt4WhTq4FcUG2xzfIIwNlzP6NZFSwBikC/8H7QryEMkPsjz3CvhLnh7bIN9AoA2PDIJL4BGLHdUQuQfbI/x2bfw/lxLVFKcZtGKFJbQdStYUiBv9CPYm6EuZGeY7xg3BGeMV+C/VMuYyqQ3oLoIP9gu7Cu4U8hOUCucv8mCDIp4TqocByCK9H/Qmxwb/EbQavEOsPdgItSPTD5VArBjgHG7BQ7gI0xHMEeQD8gOTHrwmkBugN40BljKOJPA6oQgnmh6qHZgJ6jOxCJcM61HuOvEL1zaRO58DnR7CKucdxiLVP7pxgCjhEd4Ynioo1h65GrSCAbctmiKfLIgVtgWOCPQY/xj6Vo4IkhfkMqVTylTzPdwZlhe/CfovyBGEEJc88HaKScFx+jWbBewMxiOlKvQf9C7CHMRU3grTEbQ8/IsBgIcB5BHmaP51wkHTGIQw5hiGB6oi/iaMCO84skSrB9A6mVDifvtVxx3zFsIypRD2GbADsgjoGIYi1QyuT9VXnA24I7QdH5E6xFeqFcwRsEfzNZYwynaGFfsRL+0ophmwOsoR6QrxEZEV4Ay5FfYg1QXPA+sIwwirHNhpoxiqMKBoxhCsA/sHmBfOJq5I4QeYJ6Iy+yWpIdMWiAiLENUaozq8ItIW9zfXK4MjmUrqMudOgDbnB7MIjQ6ydsMa5Aj8JoEYqjBM0CqUGewd6DLWC+ayAbEP3ErxJK5e7gjMfpsd2CqKD4Ewly2JL2WDCOoKkxGXI9U3mxSxEbUx/yqjJoUU14YBhSuXL+4csxnYD5FpkBirGZ8Z6yTYEouCAZYQlwm8HdINGdMKtzK7C/8gzjDpEK0a/gKDYMcRnQOLBNch8ArPLKghoxvDEJEM9QfMDPEbn4EB6gfzEYQ/ogsdtwy5T+0TxQf0Ib04t2uIENsMozvRSbAYM7EM4y+xFMge30iTNPIIgRnFKYoN9wydDM8Bl26XK/9p6Sa1L+wo9TWgC71l/SXxS/1X/RzQC5NQuClHkCXmFKYhzQe8HeQtsuEB2iiSDbYagim1G44l4AugIcMJ7CvfOeZG1x/0qQHAGu4opH3FHaAUywr0KqMpsg3dA/woojSUdO5nnIgB6QaGafwlrQ2uIrAd4BTtBf0F+Tb+KKEf9JYB1AaSigHwLfjIAa4G9kuuD9QtzxiWS9wbhFDfAtZ2niikbt49hhzdG962AbE1lG6XP4AjhzXITZs8jJwCw06SNZUd7iL1L59MmDezX+4QjeIB3SCNL60TiyPTJbUBwyOQcLexAuQ4+y78qQHBWZDpAYWdAfZYnSbcYrkBts4Dn7IBpDeBJZa3Aem1AfpEu1uMH8lumCHBN9woiwbKcaAu9BOXCpUjsSGAGcsBf/0P4y2zAu0nvTaVO70jJMF+8BS1Me4tggaxRZk4xhTHSIcFvZwBviL1HNUj6y3XIYfZAaImraYB2SS5igGqI/0ckivVC4ZPrWW+igL5gwGArwHPIZrIAc1XwEygA+5agx7mdo1L1I8BnX+usQOhwQKkrAOnvwGiW6gkim+KFLwmrB6ibY4LloMBuUCwGIlIwEbGDsog0jCSOYIOkig1lBiXJogUHfgz4BzIFOQx0DmwM9ECkjSwCpkI9hPhLtsuoRTlDoVGvR+RJMMg4VC7JYIb22OyBr1t3TzBQdkJgzb+Y7FN0h6VpgHbYs1V6BntUacT2WnZcYcH3R3Qc4Fi2L0Cwzi6JsgTzhvOLdsfyijoayjkNZoQ2i7gIoRDhGreUqEI9BTSCJJatRfWDNEo6ybnQf+CAcEfoUTmBv97+Ve8U/crjGOHCLA7ghzZB5kh4xDPDO87UvMhhzT2Dscz4Db/EbcqkxqxUfkQ8zLjcq8/vybbctIw2RC5MKZpyUG4YMoPgh7rFKE7s0z8DIUlszPzeaIG9Q7WZIsR2iHNGtyJAYvPAdZws9AB3li90wGWPce4AooLu9wCnBDPrQGiHrd5mAStrAGgDtMRpEKkBa4K1Q2YCY4Psw2aN/QdlBuWLLoJsCmxBpo/yz78Z/0rrs0B2+4BpFaTNcQvleIBgIcBvaEBykWzGtQd2yXCngKPrAHIZtUQpIcGk7MB+GPwpQHG0QLWjgHeN6OWAdRuthePS+Us+5cCrg27HdOkApBY5TeJOcll3r8BqbgB4pQFnagBtlasD9S4Aej2AYdijG/KKdBKjIkBoD2AX9eCAcklgV+fP5QTkhHDoQGGuALwSYMvuHCEM+DeAdwJ7dYCoX65nALodPXSAv7oAf5IzKEDy4MB4JADiKcDpJQC/iKVwwKfavvcAb27Ao3FAd9L9fUBuCGDU5M6+3G3oQHiqwHHEKICq3u5OuNM4XCUOb9D/1emB8uKAcpqsYABtZQCzoMB9Vn3PK5Sy2KlQPcBrgK7Sq7vAY08+GXBsAHXjAPD3AK7fMG4BYt5iALHKvSTAa8z/z2cBvuoAb7WAcxB+Z4Bif4Du7cB1RCZnwH1vAGfQ/435mPEkAGz8AHPa7gbw48Dz3az9gLScbSrAuipAa/MAY3BAbGnAolo/xajAdjGAZuUAfXGB6gpq6cCrgrUfKx95IgBjkqFROCCAcI0pCbhQ+Y5pIMB8n66Ce4KtZIBkWP5YubIAb20AaVMoQziVZGhAbRkuSPwiwHGpQGbRc5JugGOwwGGQZm3AfB5thvHBsJmrE2yR54p7R7rR4MS2x/d7gGzgQG8I/Q2zXL3TMFHhSOD3AHMToObAeaiAflN2pMBjEfaN5mHAYbRAfNKuXiDPafxA76UAqmRAc9Nuf4CmIECg4QBnrUC1D+iqAHjcLgdoK0B0Rwurq0BsdUCoZQCmgfmgAHND8f2Acj4AcOiBKiiAZYFjKsBw4IBmpgD7VDcgAHXogHG/wH5pQWImgLvbbLcAa2TAuRVwAjDV8BUizyk9AG0mgGG1wHCPqjdAstmpLAD4WC8MYWKAv+CAZ010ke+P4U7jNQB4H6+c/0D9xG4jQHehwGEvQL7ugHCHIetAqjLAcalAsW5AZrAAZ0WziO8kwH/Y96DAZ0B+p8BumDxgwKyowGkdcbOAtFZ1qYBhIQBw3WQpQS5hQG9fOs95P0BhR6bcKGgAYUbsH7FNbdMi4YBk58BhocC4DCejgLsLMkInR3I0wLRXZdHmd8BkmDIvAH4H4cCrs0B58cBhFaV9gGVFubPAcxwhHKtEcezAoyyAsijAbcLhzuOZ5y2AZyjAqUI3l/LuAHOa8cXxjrwdY41rW+KabaPAbsvsqkBikO4O96mAbU1wB+wLrJZm7MBsY0B6W/g6QGwf598rguUP6SLArRVlHfDQfBd+nurTf5C/GjFE+IdsscBqaIBtLYB2qwC61auSLIs8RDi+wGSjAGt9AGyzQPomQGcuAGHogGcygHFNbM8sD2yPYCyAvuTAuaqAt6oAfB64pMC5ZkBsm3Sd65JpTWSkAHCRMAPifABpIUBifMB1oMDpZoBkCLQigG2H7AWuye1lAGyvwGdhQLwXdPLAuIb6R+kmwOmBbmnAsJXpU+mbb9c3QavG+LdAeQyuBe6GjOWE/ES9TTlDewtx3vEqwH3uAGkE/5CygrlM86lAYwn8JYB/a0Boo0BqPkBjsUBjibCO+psslGjHrZxuHv9EYs6uNUBtYsB2H7+X9shpIMB9MYBsHr5QPCiAfJg3D6IggLASJ6LAflBhA6Kaf4h12KA7gKquwHYDMtoyWbnQ5gX55QCyx24T6nGAc18xz/itQH7mQHbSY3mAoCKAe5GsWvXQaugAeZIgQW8BeBYmFu9Fr0X3XGvhwHPUNEepHCPLps+2UuIRO4G/ZABn1HnYerDBIKjAo6vAY8f/qEK/bYHtrgC53CWEuNJ7UmkJ96dAfOZAcEvkQXwhQGl6QKCjQPX+gHsvAK16ALO7gXtjQO8uAHDMJLdA6p25ljcO/Ybvk2JpQGZkAHhtwKhOta8AoiSBKyyAcZIxKoC2x7G3ALprgHSxAGf3gGElQGrrAO1a+WBBOKvA5mVAcSDArGQBIg8h+0Eg4kB8f4C1MoB+vcDvRKmpAK/gQKUoQXGygObJ7bkAeGaAcHJAe+cA85DtS/zGLmkAaVO1W61NZRBxgLpuQG/gQPDiQShsgHL3AP9vQGXlALrfL3PA6yKAdiwAcmqAf/hAa900eUD9r0B5ZoDw4kBh+QDvF6HxATW3gHbhQHWqwPz0wOgowG0iwLsrQS4xAG8qwLqlQOwngPETqqaAtnzAZD/BKKZDIL6BJSbDJb0BKabDM7vBNCeDK7qBJigDIblBNShDNrfBICjDKLaBJ6kDJrUBNijDKrPBLKmDOLJBKanDJbEBIyoDMK+BOSoDJy4BNqnDIizBO6pDKKtBJyqDOvSD473BYXlD47JBYP2D/aaBfnKA+eAA+WBAbZAk7YBv50B44oBuh/THoVM/sABmBqJPaWWAbXaAZB14CHEUo+6B4mrA4fpAfYD+C7kHNoTujXDhQbbpwGL9QH6Hps0/UeQtwL9Ip7KBa6BAenuAp+HAaMWwWj7T4oxiR6ZTrOHBNOsAcW4AvnbAauPBdEL1h/DUN/7AsiTAapSlCrtR+olpcYB+grDaq/JAa445yj1U8gJjD/ZEr8V+0GH0ALfLo/rBr+3BIkov5MBplLOGu0Sx0/ijAGuOYtKxYEBrOIB8jr0f9korbECl0fhzAOLmAKT1QHH4gGlM/uhA+OJAeHUAaXaA9ucAvIU0DPjrwL9JKFerKAEnjKKZ8Fklm7aB79F5UjHTeYhqJEDsYwBiQOOOdxYmxT6DdnHA5e6A+8cyUmqgQGtPZ2bAfQerzelvwLbXOsZrWrD/gGmbP0GlSm/U67aAf9K6UP1OvJtvz6L+gKL7gGIGpZgpaQBqpcBz0D/br+3AoAWuxyujQGuWOUgzze8f8+lAZY7v8QEpt0DmKEBs94BoVv3KZUv7HyJTKMkljLEQc+tAZpjvV7YzAKaNNYygiCzRoYwupcB7lP/QvgjrPoB5nPwdO8SiV6q7QHCd/c5iJ8Co0WHctIU0q0Bv6wB4RjA4AGungbMiQGM3QHqnAOGrQKs0wrk+QOgrAeG/gv6/AW+7wOE0QH8JcxMopMB5PgClj2Pxh7WgQf11QGrEdWBAsnVArHZAceBAbXkAfE8scgB4gqLJtBsu3+hJo5TkecBsYEDz8cCqaMCvTTzCLfaAaPIAuwijTi1nQSN2ALd+wK/uwGR2gTP6AHviQKx5gLJY5gFgna1zQaFnwP1DK5aiZsB62OzvQP5HJvTArqcAq2OA7yYBo3CA6iDAvH3AcogrcABsNkBj98B9FaMCqyzAfHjAdo2qz/E1AGFrwHCINmtAdqNApx/iAGpAuSCAbXaAuCNAesZqmf7zQGbFKEjhpUBoWmKFp4HpWGLatQZxXrxVJlMoiKYZYY783fqTrWDAuHRAbuRA/0ElXz59wGDywLgRq0Xw3+muwGtOJA3i2GfjQL3buQ4vOEB+esB8CeLBPyOAccjnUWFaYs86SPXswHnRe1YyFe8jgKob8h73acCkgaRduWeAfWtA4Ab+7kB+Y8BqYkEvPIC8YEBwLQBxfoBoDLT9AHOqwLjR6CpApRCtq0FyIAB8DiCT5agAtitAaIh4zu6mAHllAHXEakmtEiQjwGI9wLz8hHYpAHl9xHAbvn5EZY4r/kR7AGF+hG/NNP2Ed9qwfQRi6EB8gfF0gHmggPxswKxBONDg8sC+IYBgkDVkQHc8AGznAGd0QGeNuWlAY+IAYpZySiuQshD4JcB/4QD90yiTZ1B8U+z9wG2+QHhQeF6rkLFvwGIzQGxyQGlnwKua98Yr54C80qNQZNmll6VHMk5/vBJocDuAf4i0RC0MJgmrAwd0Qb9Fv4fhArTBvsWqCn3B9gM3g+OAcIzlgYP/AzbDP8NnyO0EzPlBqUcqBKjCeQZqgj6E7oY3gnyJo4WhSTLF/Ub7A7hLOAZpgiNCsMRkDnVButCmyD5B/UmgxiaG9UT5Q2mCM087yXdAvMJuQrBCJ1snx7qPqMNhQX7AvcPmA/fHLsf/AWpHZcR2QW4FZcMyAXTH/kC1wPnCL4LiynyIsUJlgWLMNQSyR6WDOUDjBe0OModzB28ItwLxByzEv0suwuhGZ0h5w+5AbQXgTSEJpEWtw31DZIJwxW7Bu0Pii+tBsAs4iDeBY8QhxDtDa4VrTnECrRKnQ/WFf4H2iiVHsg5shI1jRLuDNoSggz9EOg8/h7LGbgGpgztDrgnmAOEF9EPvAfbI9hZiinLC2XfIcYVoxLyOJ0K6TadMvQR3xXeCagDYJoeqCTfOdAd+BnXBfQRrha4D8oKpiPZBs4Mtg3GCPkMnAnXErUInyKyJPgi3wnLDLYXmh/FEroUkiqYIcFL8Aa+GqoFrR6eD90VsB/dCfVLqnfSBs4RxhLZHqIZxQnbAehBsVjOF+wTpBGoLOAHwhaWEfs2xjisA8oa4A/dBfIZ/gmLMvor/Q+RA/UQ1ybpCBzpBogJoA7gJu0clA0quAyuI2+dErowgCa/JM0d7FfgIYcf/AnQCMcLpiCCHZQYKrYMkxZK6Ab4FpkQvQj5EugV+Q8y0A2ODM8FoBfvD/gDKLgMuhaQCu0MjBLeB9gYrBmUEdURxie1HekCiBnqS88G3BO5KcUSwgTISvEUsjnFBqUMuA3mJrUL3CygDfQd/wvQFfcQlSPpBfYR9QmpA+4IiynZDZEM+yl6/QyFFcQPuRfMAtsqnhyLDacX8yuiFkGBB80huhi5Oe4ek50BrwfpL4cU0RaeEvszpRnKEM0MywiiI6108w8wpSTcSZ8b20SnELMRuxyhCCiaDogQ4ga6J6w9yQXkGsUn4xn1BP44gwaeB98G3RjpFPA83Qka+yORGJcdpSimD8Ee5CWbDesgpy+jEp454QjeA/8NoyPHJewXpxxCwQf7Fo8gsw+BFM9PkMSNAdeqPd8MpaMBpmm/OpII6YoB5Um/jAH+EqNG7q4B8BOxvwH3dMVGr5UBir0BtSPpLu0hxHf1bsgq/ooBjmbgHfUi4aoBjHTBIbQf8ZAB5jGGEaEf13KjpwGRXvYL4Uu+lAHsJ5GhAbOSAfyEAYpc3Q6P/AHuKc4EhUPzQa4KjaAB1EDxFbx5mF7iKPWmAfU/8Qy6OMU3jTbLTsxezhetK/VSgB6pXcbAAZW5Adlqw9sBoq4BqSHvTKl5oln53QKiRqQJhzr78QGUjwaQ+A3iiAbk+w3OgQbU/Q3k+wXOgg6LbKbKAfOrAoZ7oCmpnAGdNKU082/qiwOMN95CwZkC+KQB5t0Bra0CigbtqAGrH8KlAZFXzDDDItlUpkyrngHduQGGQeM4jSfcDbNckyusR+lx5zy4HJOZA6nhArStA8Y1xaMB444BxHfKKfG2AtuBArSFAe3PAbdJnRz2OKewAZNrjynKKOoyzDOdSeobpTWfiwKRaKicAZAKtpMBk3+3Z8wxyxLBkwGgIIgfhUP/kAHjZIxMnwnfCeNfj7YB/4AB3xiNMIxTiTLTTdMWsjzBFr/MAeXhAdCSAdk2j2XLqgHIRMte61uFKpwgj02bVtWkAfVFgwzeWu087aMBvUbAhQGRMuGKAc1q8tIBiwH73QHDmQHxNPNewD6qAaeFAbtE+4gB3+UBp74Bh07nSNX/A+sX3E2hPf/XAbMwxB3JJp1kqAe4jgHhQLeGAfErjCmtZd/4AeQV52GfX+ws9Qfn5wGLTINcvaMogp1x8jCYT5sQg0DSlwHvQdUhsY4Brn21IfwG33n7hgKza67SArAfwpYB8VSkA9p3nVKaCtJYiJ4B/16cR6Z5jTXWKqJQxV7kNs5o1QeQKZBqyl+z+AKvL/mFAaS6AbC9AqNr1KUBokmFV6pM3D+dkAHP7APFrQHkGOr2AcHSAsaTAdVKsr4CoFDVPrDiAYCuAZbrAqm0AvDYA74smlX06wG0Tao5vHqF/QGkqwGtNMSoAakl20KLN8Yl0iu8K9h8/QjTHN5qqEXWcIN0nlmziAHBK4kDyn6owAHGKPiEAaBJp5oBqKoC3CO23AGldIWNAYAUtXXnlgKJ0gLimAGfbaGxAs+HAZriAcIct4sB72zuUfc11VGAAfEe81vbvQPQbdYE92b3kgHdUoQThTXjbKUDsHDtaK1UkaEBy1nfAfgXj5oBidwB8UeQlwHHHpPtAZFnkZgzgZYxd6kevhHACpwHqxaGEfwGiy/dRdgU9w7OFni2Eugo0BnUGaAbqAn8BoIj7CCiA+QlsEHSGOIQzh+iSaEquDXbEpwCwQGtDKYjox2tHY9NxRPrBKwG2h2tCdgE5SSFI/MZxhi2Bc5KoRmkPKoK1BmII6M2owrKMegShEmRD54glxbIC5ks00mVB80djge/auAo+1jnOTHbCpkdrQaeFq8ZxgbpCacdofEr9/QI1hyFBpIKiDW6DYwMvAnJBacV002UC7EntQm1GpgF8yGqEf8jiA0rtAr4HZAIwxW8D8MHgim4Ao0I4jOqDcII+wjKFZwR7DTJCOYj6xyZH6sjhQ/0LoZUgxmsC5EWhwqUA7wTkibCEu8FhgmgEKoRVIwXsxuKFoAR/iumAZYu3TyhB8cG6Q/TBfgRqArOGOEfowaXIa898w35pAGAinWoxEWQRcgzkC3dgwHcA9Zy7gvtT8hTnnDWULs9oxbjXdFJuin3XpNQt1/MbtEo560B6poB11CAHNKnAf6RApMQzTmsvAH+8wG2rAHrDsKAAalQuw/qAr1Rk78BzDHNYLKMAcxF3EWZa+UQmAzJPck5jj/ZhQH7Hrcj/5gBtnT9KZGBAe0s4l3VfMuaAdtJxsIcne44tpMB1oQB3Qf/pAG2kAGNJNg9rEKKNZo00U+IPuAEwI8Bh3vsHrAYjtYBiDJShies8QHyjgGwEcoqyEqVgAHUXIc2uJEB0EiGTr/kAcCDAvY3ig7lSLZRihD2dKpKhBujNOB5m5EB0F62LrfPAvNDkkiTCq18pboB4a8B3gaD5QHbiAHxkQLv7zaopSqsW7o5/PsCl48ChusB4m7NR6aUAew3oBLKdpFwnRXD2QGWmgG2yAGZngHITKML3iTcfeEhlswB4vYB3TrJD6hDiJgB8xmS9QHlc9o18Ua4TbfbA78M2DqzaflQz0nLXIQBlizCeMkn4gO5rAHX8ALJVssH3BuXSKOeAedh0nPeG5+VAdNY0ZRVsds/sQSnPLoPxQe0BaEXkQv/NLgnrS+8COUjzhL0C5YE/hbrGeBAxB7lGegV0VCiI9oQwhToK5UWkA3+Ft4L2yfiJJoHqiOPE0zCE+wLNLgMgyqgMZoa8DnZC64QsRyTD8c4mAWRHc0L+AXbI98HuRqoo6MB86AByIsBsHmyCK/tAaJjuCzxCqObAY7AAdmsAZpXqDqG1QHXjwHw6QK2U9Zk0kf1qAHdAZUbwtkBzVDeDFmyhQHNf6CDAfwctEnZtQGWD+2XAYaZAdQg3IgD22+GxgHRXP1k5mmF4QLbiAPLa8QnwS+BOsU6vEycDcIk/VD5/wH5ywGt9nXoywfaPuEOhQ3lLv4O1SX6FP4JyBXbG9w3sxO4EbIKpArJGJAepRCgCbYChAb8EpALvFapAuIenSS2SpwqnE3lDugKvRuNErsTtAKRIcIrvw++BZ8XzxuzFMNT8w+4F9Mq4wOdJLkf7w2vIKmxA4PqBdAe1kekR+5UjhjELeYKkiabDYQXgxygA6Az3DimEbo+nwGqKcEphAOzELE37Rb7IlXSLu8XmQbPOY9RA7Ue9DevD/AR7A/IBosx2Q7SCoExjSeTEb0+jgnxG5UPqRevEolJrN+BAbWsEJRb+A67DOFfmMMBp2LOkgWq0QzR3wHULcGwAc2YArW5AbcPzVvRrwKs8AG7QcEoj1jwSaUDgWDXEO+SApS0AbApqXvNngHPkgHSigGtmQG5N/9RlTWFEY5KkjP9F6hX/50BqSi4OZ12wYUB+dQBj8N9kp8duhLhBaY51HaWGqwbsAnoELEBxjDmJLofpgfMHW/mnQG3MaA22Ro3jx/bLMUXt1GcAZErjw3jN8AJkyPOLoYHkzvpUJcDvRq8F8cv+R7bLKMNydkHpxTzC/AMzRrSG9cI4BKGFY4noAToIcQh6FKIkAGOEd5V6TnyVas3owLRBMcPjiNToATREO0O8xHvDIMC6ROiHakXlQaNUL2ZAdMBzyOnDJkbhIM+jMXsAYgah5MClGfqDcaAA9HuAsbzAaA/zRnNswS4Y8FBwIEBzrQCzQLQ2QKAhQGsda51pM8D8iqosQLLbbrqAaGGCMqqAYhh/3ODjgLDhAHCAcd2oooBqXPx0gHRmgGP50GjpPsBmCXHCdIG0ASZDZYVgDHFBacGshTKF5wPkiLuStADxAjRCJII1SPpDYMO4yWzBf4FtxuvEpcLuyv5A6wS7wm7AsMWtQaPCdMS4uUL2Lhs+hWtLYgt2THSK8Nl8CHfA7QFlAqPAeQckh3AMqgDih6vDeQYjBOPArsNuDX3GdQvoSzuL5kSrjKrJYQN5yf9CYkY+Su1wgaY1hKaYaMZposBbcApthHIPs4/jDnQEa4ZgAq3B4IxmSLsGOtklhiFRrEZ6RS9LNNX5zC5EMgBwR+mKu9HsgGBDpEUlwXZONwEo8J7ohH3JYZsoWP8C5MenQSzPLIJ1Rb4F/cLji/KGNIO8nDGBc51yBWEcPUMkBfXGS+3CIIK4QbuK8Fc/Bexcp96yULxNL8W8NoGxBHXJ7Qchk/YEbcQqROtGuUg11XuD+8B8hmWHfIOnin+EMcO1BT4JPoGwDitEf4+5wyOBeMIuRTHKNkQoQrnIJMa5Reh6zHKj5kBriW2EbQ20xfeLswWtiDlDM4R5A/6NoAa5hC6KoUQ4BOFBMoziVSpFPsuyybtFI4J8w+iJ7sl3RajJswO5AeVJ5ER51+klTDLyZ8B3G+wGtYr5i6qDtoljwOMNtk3gCWnDKkr8AmBHNEx2Q+XD48QjAqfGtEMhgXnFbExvSCmEMMO7QqTJ5Vc7s17oe0H/kv7/AHWhQG8abC1AZsfgLsB0MkBvYMBzkX6Bd5nuVa/ON0ayvUB/0i2OaljjxHBsAHX/AHvhQH2LY+9AZk2relrir5puDbnG/YQ8RP8ngHHLcwf0R76lgHNMIUWxCb5WKAXwArSGfcK2AbrLPYIzdwB1nrDHbYDzQ6ZGaevDofEZNQUkhPQCOIr0BK+AaoFwA+rBdQ7oR/EA+8Q6wjxAZMnpAaKAaENx1uWyzu460b+oQO0ugH4ENm7AdD9Aa7JAZgD3FhE4H3n2wLMeoHwA9eeAeJLqX6Pc/Fpw51gmeFE5AmGBbgEih7mIfUJ/A2eGs0b/CepSLERrA2UI70Z5QKpMrVnm3S6qAasD90VqgfYKJ4TsQn7E8Rw4wjkA98grR2GAb08vxDzFDvhEdDSLqrRCaAQ+wG0J6YdwhGSHsUEhkrtCIQK1RSrIf8m4RmlDd83tb843reLAQ3hIfYc0wO2TuE8kC7xGvQU8A+JMayHAfeRAUwH/w+ug5ABvfd7iFfxVLwNn+0F7jb7dPI75jjPBKSSDt1B6IICyb8Bq/UE+5JL0K47kowC0yaCMKQR/WaKJqFtyg2bSMwl9RqJAo8WmxjXywXssgPSQc9JhkPJMs4ymgOyAbAM0ULAGel4jJsBnSDfCqnyAaPYVMY3qRekMoIGnQKiT51UhiSPHs8ahQbvLfWFApSTAtRUzA6iJpUKjiOmD8QHoDrrFP4Qn6sB+Ue//wid2RnPAsxSnQnoAtMIpRbpCKwGuRCPB7MJ84YB</outline>
  </scenery>
  <scenery id="3" name="Thames" type="river" x="145.369140625" y="347.953125">
    <outline>BALQAdABzrsH2vQpjjT0Es4mowLoMf4JrBagE/AIuAPEMKME8GP1JswxrwS8KbEb4kv3FKoZnwKsLaAGkDnlC/YKxwW4BoEJ+gLtEdoJ7wriK/MQwiDNGZo8ixPgCasH1hKZAuQYrBieAagFvwqwF9oD2hGeHMwdcfQIpROuGSS4DNoErgyEJJYf/BuuD4wV6gTQHoghshb0C/AGwAqGFIwzgwGIMNwSuijYAsAT2QL8GNQw2CfsNO4coitOzjyDN7QQvzDCCu0Tni/nDeIloASIDPUDpBCTC6YW1yCCFpsE4BeIEfoOkBP+MsglkBbyIrATlhGECoYloArKCNwY8AmuEv4S9iOGDYQYrBb2GJYPkCD6HsQK1A/UII4Njj0tlCrFIegemwjkFokPwgqzELMHiRWBDocTL9UKuAeVCfQY9RDkCdkFkijOBaQtoQX0MOca8g7LEIALmQLmPeMH4B+XCsgPlAGoFaAGsjaqAbQnqQyICzvcIYQLjD7oGZwWaMYv7QO0HfgM0iLIBYoZ8g68LMQBijb9HqgWwgKWDEk=</outline>
  </scenery>
  <scenery id="4" name="Severn" type="river" x="31.7109375" y="238.171875">
    <outline>BALIAcgB4fwG0NQepBLWDOYX6APiJbYQ6BeEAoYcwg7aMK4JjjWgAqoQ+wa+HbcathHFCvAxlQOYKN0P+EiDPNgu/x3GBtEKiQPnIdQH3xGaD68MxiH7BqQd4xjMB9EKsAPHI7YFiweeHbsToB29I6wE1QqdBJ8esBKVDuIlrQz0C8UThA3HM8YHiweyE6cF7hnMA5ZytCX6KOABpjuUDsAUmA7MI+oImh34H6YsnBWCUeYW6lnoLfoYmhWuBIoHlwSUF6YD8AjKINoY3giWDowL0CrAEIInpBvqH7kIph6kAoAQ1h6gLIIYlBWoA/AIYfYong3KGpsGsiXyCZQOzB7wFp4NghfQBaYV2gKePpsF+BjUEagcsBq4GsAE/A/9AbAVwhC0E/QIvhP5BLQ16AfcEZAIwDPZDOgq/gjoGL4PthOHBIggsAPSCuAR3Bi2A5oO1Qu8JYwK5hiyCqA1lwTOE90XsCfFA5hXzQjwEeU55C7VQcgg0RP6EcUJqC6BDYAZuwWwBdUp0hW9EdgTxAPGI/MKihA=</outline>
  </scenery>
  <scenery id="5" name="Trent" type="river" x="117.8125" y="194.4501953125">
    <outline>BALEAcQBiKAGrpEW5giEF4ECvAzJDKIXd7wMiAyqHBC6DNMfhCvgBYoniAzIGtwE0ir4F+IfELoMqwnIHOIVnhyADcQK5BjOCIAZtBr8CPQfog7eGMISrBPSBLQckA3QEcorkirALrIPnEHGK4Yq+AKuHawR9DPQC8gI2QOwBrcFrgu3HrQZjRuYIZ0L6i3bGcgB6yGaBLMF3iuvFOpizzyCSaED0Cr1EMIkZd4v3xucKbMdnhOBBPAalAGYNKMRsgq9DvYFvxW6EPEc/BPBEJon4xKYK80dzCKxHbQJkQmMDc0eoAeLCaIq3RSOBYUJyATNHNQhwRToHM0C0Ay7B4Ym3TQevRywEoEdxguHK/0MqSq8Hfcw1AWLGZULhTXYCpEitwG1DNsNzx8h8Qi2BLEe9AH7cY8IvzrKB70egwStHNUO5x3tAdEazgSjF/Ac5RmAD/ccUJ8Oxw6hGoAIiTLlDfkk+AOBCdgYjxayEKsy2QGnFacM3xbFApUO+AXRDNIiuybkAd0K</outline>
  </scenery>
  <scenery id="6" name="Great Ouse" type="river" x="181.19140625" y="266.6611328125">
    <outline>BAKWAZYBwvwOquQkoAzMCPAfxASGHugShiraEIYljQieEZELgjOxEf4fgAjeK4ED5grRBaIx5yaMFacb1hmrFIQUwRnKYPU70hfPUvIO9wzaF9MJyh/nAogV/gmaHMYb7AiiA6QnqQHgKbwHqA6IA7YrsheuGZwG+AuZAvgPgw3IFM1CkgWJCbgY2RL8DY0k5C/NI/QBlwfBBNMh1gjJHt8GrSPGDcMQkBedFrxAhxaUOI0LmCXrFuAiswGGIsAHshLDAoIhsRHIIIkcqhT9B7Q1hgPKILMBoBXFJIA2yzn0Gs829B2XI/QClyCEDskZzgHDDLUNmyGmIY1O5APlI/gL7S6tA9kxogjLN4MGjyWwC60ixwLlCPEa8xXbA8EKTNkK9ByHHOgD7QqPGfEeCeMB</outline>
  </scenery>
  <scenery id="7" name="Ouse" type="river" x="95.6396484375" y="65.4970703125">
    <outline>BAJ8fOj0BMqfBcwPtgOkCNEDuC/XHt4TsAP+YJ4t2BIZnCehEpgf/ATEDJYFrBuQHMgmlAq6J0OgH9YGsAicBY4V6Ba8CpgF7i2YCIocrAHUIsgWph/MBogUuhHqJbwWqhfAGMAXsiHOIswNvBm2GKIa+guIIKYo3AaAF+gLyBHUNYQW9izOArQVuhicJrQdthyECsYZ5BTkIrYNgA/WD5wOrhrcF9Yd0AnWCNYf2AuKI6AW6AnkD9gNkiz0A5QerA6OHKsHkCmgBv4mzwbUHJ4ZiCr+Bagc+gmqE6oppjS2GbgGmDTAF6ZQyC/iQooOhiGgDaA17Q+MKqUB</outline>
  </scenery>
  <scenery id="8" name="Tyne" type="river" x="52.5068359375" y="-32.109375">
    <outline>BAJERLiuApuaB5oMpAW6GLoTpFL0BMwgzBGoDNoRsBKODv4y4ha8GvQG5hz2Jqw6tCjADZAezBfIEdQT7B/8IKAjiB74Lbwr1jbOG4QF+i+tAoJJ/Cf2JJYKrhKDArAg5xWkEOcDmE+wIr4VuAGqFqEJlhnjFZ4QzQX2LGOAWaAH+hrFILRU9Q+cJr8b</outline>
  </scenery>
  <scenery id="9" name="Tweed" type="river" x="-1.4443359375" y="-101.0751953125">
    <outline>BAJyct/bBJmOCsIftxqgB4cXDrkM+wXbCoMTlRAOuQymCs0awCL7HagH3yGiEJsVpAyvHKAV0RGmCMMjkAezDKwkuRqaEbsTkBGBB5YgkwWUMvYKjBMKnh7HGowShQeKF5oHkC+GGahIogeQHfYIkiDoAZAZoA6iNOQRojLEA7BUoxeGCAGQFLIMkg3wGKIjnhWgLdsDliuZEKo3iAWYGeAIiheDCfgM0xOCEccMkjn7E4AlsxeQLb8H6h/tI/QgtRfWEacn8BP/EfYhrRDcErce9BPVDO4ooRLiCrsV1Ce/IIQtSQ==</outline>
  </scenery>
  <scenery id="10" name="Clyde" type="river" x="-54.8193359375" y="-107.310546875">
    <outline>BAJiYqPQBfuACe8Imxf5DdsTzQXfKu8Tux7nAssTvAm9I7wB1yq+CaEl1hn9LeMLyxwQuQymCYMXywL3KLYM1yGoAZ0evgrLKusH0RP5BpcH+xvfDPEYhxL/GpkJkRiIBZ8Y+g2BHLsHhxiJAtcoqyLBD60n9wWzBeMz7xf7FdMF8wabB8cLtR7VF70XxwzVHOsXhQvXF/kT8SPZB/s42TvtJ4UG6XbTN5UvxSSxFI0b4Q+dCcUp8xDjHPsF0xX3DO8nc+kKywU=</outline>
  </scenery>
  <scenery id="11" name="Tay" type="river" x="-48.8115234375" y="-214.986328125">
    <outline>BAJgYKuRDc/vF+oVywaWHf0Z1iijDe4KwwHgPqgK9givA74rmzaWQ80O5CCPEbgy5xD2E+0Nkh2FI4hKrRmEFOMW5hbrDZY1rQ3YJ88dhg/zFvIK+QbWTZsUqB3eBdAimxr2PqsWgCvsBcQP7AqwE4IS7BvyM9QL5AqQJ8IHuD2wIqwfzgW4HakDjiLeHN4HiBD5E8YqJ/YogwySHnLYCrgMyCylAtgqzgrEHK4buh7IG+ADzBWuDpQ1nAm8JMkBfuQB</outline>
  </scenery>
  <scenery id="12" name="Spey" type="river" x="-48.8544921875" y="-283.919921875">
    <outline>BAJgYI3wDM/BIOwu8Q6YP9wf1AogjCPxCcwtyQKUS7AT9DidJNBE0gaeILUP5C2ZD6wksx+YJYkath/dHfQqnxjQFckY6CiXEeoHgQeYCbcjoB69GPQMwRrqJusUxBTtFvYmxR/OEfUW4A6/GoofxxiaH8koxizHH7AWnRyuSL0m1gvXEYoEtxzwA6UF3GzjMroSnSWOL/kdphKfFYgX1RHIO7U6xgvBE/QF1SqwD7Ec3wHXKv4XhSfVBJ8e/AHjEZQpu0M=</outline>
  </scenery>
  <scenery id="13" name="Wye" type="river" x="-8.404296875" y="289.296875">
    <outline>BAKIAYgBgYAH8LIflh6QEogR8BqEHIwS8g+oJ6Qe4gzEMOollASwFdUF7hiiBPgIkh34GoYepjD4JqwgngSGEKkBnh7uDZ4nzhXsGrAH0iPiF/wh3gr+GPoYiBmMD5Ag5i+MMqwR5BrkCd4K9haCCZQOihDIEpoHxBG7A6IZnRXoFOcIwCfRIfREjwXwFeoB+i27E8g1mAeEO8AMxB26HKYmuAzgK+cBxDS8A7IbihfGEdAKuBvOGrwcvAO6EOwIwhDsGMwR+g+QDKYVd/Qo3hvMSrADxhO1BegRpw+kDuM2rCfpFdIzhwG6DIQV7CieAtQKhQ3sMcUR+hihA54O4gfGE9wR0BqZGbg1ngLwCNAQihfoGtxh</outline>
  </scenery>
  <scenery id="14" name="North Sea" type="sea-name" x="284.6376953125" y="-75.8603515625"/>
  <scenery id="15" name="Irish Sea" type="sea-name" x="-131.580078125" y="107.1005859375"/>
  <scenery id="16" name="The Channel" type="sea-name" x="92.6943359375" y="504.9580078125"/>
  <scenery id="17" name="Western Sea" type="sea-name" x="-266.78125" y="420.8828125"/>
  <scenery id="18" name="Severn Sea" type="sea-name" x="-118.0732421875" y="369.923828125"/>
  <siege id="1" settlement="20" status="ongoing" months="3" months-needed="9" realm="2" start-day="320504" outcome="none" stores="6" legacy-units="false"/>
  <besieger id="1" siege="1" army="3"/>
  <unit-template id="1" name="Spearmen" kind="foot" men="200" cost="1000" hit-dice="1"/>
  <unit-template id="2" name="Huskarls" kind="elite-foot" men="200" cost="3000" hit-dice="1"/>
  <unit-template id="3" name="Mounted thegns" kind="mounted" men="200" cost="4000" hit-dice="1"/>
  <unit-template id="4" name="Stone-throwers" kind="artillery" men="200" cost="6000" hit-dice="1"/>
  <sighting id="1" date="320593" realm="1" army="3" name="Ubba’s Raiders" county="2" outcome="report" low="1000" high="1600" entry="23" die="15" accuracy="60" men="1200" true-low="1086" true-high="1566" typed="true"/>
  <stored-battle id="1" date="320593" name="Battle of Wiltshire" status="applied" system="flanks" type="field" county="5" attacker="Army of Wessex" defender="Great Heathen Army" attacker-realm="1" defender-realm="2" winner="attacker" attacker-men="3400" defender-men="3200" attacker-lost="883" defender-lost="1571" event="battle/0-1-2/320593/1" disclosure="public" known-to="1 2 5" sequence="21"/>
  <battle-papers id="1" battle="1">
    <setup>&lt;?xml version=&quot;1.0&quot; encoding=&quot;UTF-8&quot;?&gt;
&lt;battle system=&quot;flanks&quot; name=&quot;Battle of Wiltshire&quot; place=&quot;Wiltshire&quot; date=&quot;4 May 878&quot;&gt;
  &lt;side role=&quot;attacker&quot; name=&quot;Army of Wessex&quot; morale=&quot;14&quot; home-ground=&quot;true&quot; wounded-die=&quot;1&quot; wounded-die-origin=&quot;rolled&quot;&gt;
    &lt;section at=&quot;left&quot; men=&quot;1133&quot; die=&quot;17&quot; die-origin=&quot;rolled&quot;/&gt;
    &lt;section at=&quot;centre&quot; men=&quot;1134&quot; die=&quot;15&quot; die-origin=&quot;rolled&quot;/&gt;
    &lt;section at=&quot;right&quot; men=&quot;1133&quot; die=&quot;15&quot; die-origin=&quot;rolled&quot;/&gt;
    &lt;contingent kind=&quot;foot&quot; men=&quot;2200&quot; hit-dice=&quot;1&quot; name=&quot;Fyrd&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; id=&quot;1&quot; owner-id=&quot;1&quot; army-id=&quot;1&quot;/&gt;
    &lt;contingent kind=&quot;foot&quot; men=&quot;300&quot; hit-dice=&quot;1&quot; name=&quot;Shire levy&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; id=&quot;2&quot; owner-id=&quot;1&quot; army-id=&quot;1&quot;/&gt;
    &lt;contingent kind=&quot;elite-foot&quot; men=&quot;500&quot; hit-dice=&quot;1&quot; name=&quot;Hearth troop&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; id=&quot;3&quot; owner-id=&quot;1&quot; army-id=&quot;1&quot;/&gt;
    &lt;contingent kind=&quot;mounted&quot; men=&quot;400&quot; hit-dice=&quot;1&quot; name=&quot;Mounted thegns&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; id=&quot;4&quot; owner-id=&quot;1&quot; army-id=&quot;1&quot;/&gt;
    &lt;character name=&quot;Alfred&quot; rank=&quot;king&quot; class=&quot;warrior&quot; level=&quot;11&quot; skills=&quot;strategy&quot; section=&quot;centre&quot; owner=&quot;Wessex&quot; id=&quot;1&quot; owner-id=&quot;1&quot; fate-die=&quot;9&quot; fate-die-origin=&quot;rolled&quot;/&gt;
    &lt;character name=&quot;Æthelnoth&quot; rank=&quot;ealdorman&quot; class=&quot;warrior&quot; level=&quot;8&quot; section=&quot;left&quot; owner=&quot;Wessex&quot; id=&quot;2&quot; owner-id=&quot;1&quot; fate-die=&quot;2&quot; fate-die-origin=&quot;rolled&quot;/&gt;
    &lt;character name=&quot;Wulfred&quot; rank=&quot;bannerman&quot; class=&quot;warrior&quot; level=&quot;4&quot; section=&quot;right&quot; owner=&quot;Wessex&quot; id=&quot;3&quot; owner-id=&quot;1&quot; fate-die=&quot;5&quot; fate-die-origin=&quot;rolled&quot; wound-die=&quot;17&quot; wound-die-origin=&quot;rolled&quot;/&gt;
  &lt;/side&gt;
  &lt;side role=&quot;defender&quot; name=&quot;Great Heathen Army&quot; baggage=&quot;24000&quot; morale=&quot;12&quot; wounded-die=&quot;19&quot; wounded-die-origin=&quot;rolled&quot;&gt;
    &lt;section at=&quot;left&quot; men=&quot;1066&quot; die=&quot;16&quot; die-origin=&quot;rolled&quot;/&gt;
    &lt;section at=&quot;centre&quot; men=&quot;1068&quot; die=&quot;2&quot; die-origin=&quot;rolled&quot;/&gt;
    &lt;section at=&quot;right&quot; men=&quot;1066&quot; die=&quot;5&quot; die-origin=&quot;rolled&quot;/&gt;
    &lt;contingent kind=&quot;foot&quot; men=&quot;2000&quot; hit-dice=&quot;1&quot; name=&quot;Spearmen&quot; owner=&quot;Danes&quot; army=&quot;Great Heathen Army&quot; id=&quot;5&quot; owner-id=&quot;2&quot; army-id=&quot;2&quot;/&gt;
    &lt;contingent kind=&quot;elite-foot&quot; men=&quot;800&quot; hit-dice=&quot;1&quot; name=&quot;Huskarls&quot; owner=&quot;Danes&quot; army=&quot;Great Heathen Army&quot; id=&quot;6&quot; owner-id=&quot;2&quot; army-id=&quot;2&quot;/&gt;
    &lt;contingent kind=&quot;foot&quot; men=&quot;400&quot; hit-dice=&quot;1&quot; name=&quot;Men of Jorvik&quot; owner=&quot;Jorvik&quot; army=&quot;Great Heathen Army&quot; id=&quot;7&quot; owner-id=&quot;5&quot; army-id=&quot;2&quot;/&gt;
    &lt;character name=&quot;Guthrum&quot; rank=&quot;king&quot; class=&quot;warrior&quot; level=&quot;12&quot; skills=&quot;battlewise&quot; section=&quot;centre&quot; owner=&quot;Danes&quot; id=&quot;7&quot; owner-id=&quot;2&quot; fate-die=&quot;7&quot; fate-die-origin=&quot;rolled&quot; wound-die=&quot;19&quot; wound-die-origin=&quot;rolled&quot;/&gt;
    &lt;character name=&quot;Oscytel&quot; rank=&quot;jarl&quot; class=&quot;warrior&quot; level=&quot;8&quot; section=&quot;left&quot; owner=&quot;Danes&quot; id=&quot;8&quot; owner-id=&quot;2&quot; fate-die=&quot;14&quot; fate-die-origin=&quot;rolled&quot;/&gt;
    &lt;character name=&quot;Anwend&quot; rank=&quot;earl&quot; class=&quot;rogue&quot; level=&quot;7&quot; section=&quot;right&quot; owner=&quot;Danes&quot; id=&quot;9&quot; owner-id=&quot;2&quot; fate-die=&quot;14&quot; fate-die-origin=&quot;rolled&quot;/&gt;
  &lt;/side&gt;
  &lt;aftermath pursue=&quot;true&quot; baggage-die=&quot;3&quot; baggage-die-origin=&quot;rolled&quot;/&gt;
  &lt;draft key=&quot;army-before.1.afloat&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.1.afloat_since&quot; value=&quot;-320593&quot;/&gt;
  &lt;draft key=&quot;army-before.1.baggage&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.1.county&quot; value=&quot;3&quot;/&gt;
  &lt;draft key=&quot;army-before.1.dice_key&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.1.due_day&quot; value=&quot;-320593&quot;/&gt;
  &lt;draft key=&quot;army-before.1.due_time&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.1.id&quot; value=&quot;1&quot;/&gt;
  &lt;draft key=&quot;army-before.1.morale&quot; value=&quot;14&quot;/&gt;
  &lt;draft key=&quot;army-before.1.name&quot; value=&quot;Army of Wessex&quot;/&gt;
  &lt;draft key=&quot;army-before.1.realm&quot; value=&quot;1&quot;/&gt;
  &lt;draft key=&quot;army-before.1.scattered&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.1.secret&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.1.settlement&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.2.afloat&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.2.afloat_since&quot; value=&quot;-320593&quot;/&gt;
  &lt;draft key=&quot;army-before.2.baggage&quot; value=&quot;24000&quot;/&gt;
  &lt;draft key=&quot;army-before.2.county&quot; value=&quot;5&quot;/&gt;
  &lt;draft key=&quot;army-before.2.dice_key&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.2.due_day&quot; value=&quot;-320593&quot;/&gt;
  &lt;draft key=&quot;army-before.2.due_time&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.2.id&quot; value=&quot;2&quot;/&gt;
  &lt;draft key=&quot;army-before.2.morale&quot; value=&quot;12&quot;/&gt;
  &lt;draft key=&quot;army-before.2.name&quot; value=&quot;Great Heathen Army&quot;/&gt;
  &lt;draft key=&quot;army-before.2.realm&quot; value=&quot;2&quot;/&gt;
  &lt;draft key=&quot;army-before.2.scattered&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.2.secret&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;army-before.2.settlement&quot; value=&quot;0&quot;/&gt;
  &lt;draft key=&quot;attacker.1.army&quot; value=&quot;1&quot;/&gt;
  &lt;draft key=&quot;attacker.1.county&quot; value=&quot;3&quot;/&gt;
  &lt;draft key=&quot;attacker.1.left-in&quot; value=&quot;5&quot;/&gt;
  &lt;draft key=&quot;attacker.1.men&quot; value=&quot;3400&quot;/&gt;
  &lt;draft key=&quot;attacker.1.morale&quot; value=&quot;14&quot;/&gt;
  &lt;draft key=&quot;attacker.1.name&quot; value=&quot;Army of Wessex&quot;/&gt;
  &lt;draft key=&quot;attacker.1.realm&quot; value=&quot;1&quot;/&gt;
  &lt;draft key=&quot;attacker.1.stamp&quot; value=&quot;e6d4d2083e58e2dce274e4b5ea60df73&quot;/&gt;
  &lt;draft key=&quot;character.1.army&quot; value=&quot;1&quot;/&gt;
  &lt;draft key=&quot;character.2.army&quot; value=&quot;1&quot;/&gt;
  &lt;draft key=&quot;character.3.army&quot; value=&quot;1&quot;/&gt;
  &lt;draft key=&quot;character.7.army&quot; value=&quot;2&quot;/&gt;
  &lt;draft key=&quot;character.8.army&quot; value=&quot;2&quot;/&gt;
  &lt;draft key=&quot;character.9.army&quot; value=&quot;2&quot;/&gt;
  &lt;draft key=&quot;contingent.2.levy&quot; value=&quot;1&quot;/&gt;
  &lt;draft key=&quot;defender.1.army&quot; value=&quot;2&quot;/&gt;
  &lt;draft key=&quot;defender.1.baggage&quot; value=&quot;24000&quot;/&gt;
  &lt;draft key=&quot;defender.1.county&quot; value=&quot;5&quot;/&gt;
  &lt;draft key=&quot;defender.1.left-in&quot; value=&quot;5&quot;/&gt;
  &lt;draft key=&quot;defender.1.left-inside&quot; value=&quot;12&quot;/&gt;
  &lt;draft key=&quot;defender.1.men&quot; value=&quot;3200&quot;/&gt;
  &lt;draft key=&quot;defender.1.morale&quot; value=&quot;12&quot;/&gt;
  &lt;draft key=&quot;defender.1.name&quot; value=&quot;Great Heathen Army&quot;/&gt;
  &lt;draft key=&quot;defender.1.realm&quot; value=&quot;2&quot;/&gt;
  &lt;draft key=&quot;defender.1.stamp&quot; value=&quot;2aacdd5ac4fc49c413d0341d05639942&quot;/&gt;
  &lt;draft key=&quot;retreat.1.army&quot; value=&quot;2&quot;/&gt;
  &lt;draft key=&quot;retreat.1.county&quot; value=&quot;5&quot;/&gt;
  &lt;draft key=&quot;retreat.1.settlement&quot; value=&quot;12&quot;/&gt;
  &lt;draft key=&quot;roll.0.time&quot; value=&quot;1799563984&quot;/&gt;
&lt;/battle&gt;
</setup>
    <report>&lt;?xml version=&quot;1.0&quot; encoding=&quot;UTF-8&quot;?&gt;
&lt;battle-report version=&quot;2&quot; system=&quot;flanks&quot; name=&quot;Battle of Wiltshire&quot; place=&quot;Wiltshire&quot; date=&quot;4 May 878&quot; fingerprint=&quot;51f1f409bc9f578a&quot;&gt;
  &lt;side role=&quot;attacker&quot; name=&quot;Army of Wessex&quot; strength=&quot;3400&quot; lost=&quot;883&quot; remaining=&quot;2517&quot; sections-won=&quot;2&quot; score=&quot;60067&quot;&gt;
    &lt;section at=&quot;left&quot; men=&quot;1133&quot; die=&quot;17&quot; bonus=&quot;2&quot; roll=&quot;19&quot; score=&quot;21527&quot; winner=&quot;attacker&quot; lost=&quot;168&quot;&gt;
      &lt;term kind=&quot;rank&quot; key=&quot;ealdorman&quot; name=&quot;Æthelnoth&quot; value=&quot;2&quot;/&gt;
    &lt;/section&gt;
    &lt;section at=&quot;centre&quot; men=&quot;1134&quot; die=&quot;15&quot; bonus=&quot;3&quot; roll=&quot;18&quot; score=&quot;20412&quot; winner=&quot;attacker&quot; lost=&quot;148&quot;&gt;
      &lt;term kind=&quot;rank&quot; key=&quot;king&quot; name=&quot;Alfred&quot; value=&quot;3&quot;/&gt;
    &lt;/section&gt;
    &lt;section at=&quot;right&quot; men=&quot;1133&quot; die=&quot;15&quot; bonus=&quot;1&quot; roll=&quot;16&quot; score=&quot;18128&quot; winner=&quot;defender&quot; lost=&quot;567&quot;&gt;
      &lt;term kind=&quot;rank&quot; key=&quot;bannerman&quot; name=&quot;Wulfred&quot; value=&quot;1&quot;/&gt;
    &lt;/section&gt;
    &lt;men before=&quot;3400&quot; fit=&quot;2517&quot; wounded=&quot;221&quot; dead=&quot;662&quot; captured=&quot;0&quot;/&gt;
    &lt;owner name=&quot;Wessex&quot; before=&quot;3400&quot; fit=&quot;2517&quot; wounded=&quot;221&quot; dead=&quot;662&quot; captured=&quot;0&quot;/&gt;
    &lt;contingent name=&quot;Fyrd&quot; kind=&quot;foot&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; before=&quot;2200&quot; fit=&quot;1629&quot; wounded=&quot;143&quot; dead=&quot;428&quot; captured=&quot;0&quot;&gt;
      &lt;position at=&quot;left&quot; men=&quot;733&quot; lost=&quot;108&quot;/&gt;
      &lt;position at=&quot;centre&quot; men=&quot;734&quot; lost=&quot;96&quot;/&gt;
      &lt;position at=&quot;right&quot; men=&quot;733&quot; lost=&quot;367&quot;/&gt;
    &lt;/contingent&gt;
    &lt;contingent name=&quot;Shire levy&quot; kind=&quot;foot&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; before=&quot;300&quot; fit=&quot;222&quot; wounded=&quot;19&quot; dead=&quot;59&quot; captured=&quot;0&quot;&gt;
      &lt;position at=&quot;left&quot; men=&quot;100&quot; lost=&quot;15&quot;/&gt;
      &lt;position at=&quot;centre&quot; men=&quot;100&quot; lost=&quot;13&quot;/&gt;
      &lt;position at=&quot;right&quot; men=&quot;100&quot; lost=&quot;50&quot;/&gt;
    &lt;/contingent&gt;
    &lt;contingent name=&quot;Hearth troop&quot; kind=&quot;elite-foot&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; before=&quot;500&quot; fit=&quot;370&quot; wounded=&quot;33&quot; dead=&quot;97&quot; captured=&quot;0&quot;&gt;
      &lt;position at=&quot;left&quot; men=&quot;167&quot; lost=&quot;25&quot;/&gt;
      &lt;position at=&quot;centre&quot; men=&quot;167&quot; lost=&quot;22&quot;/&gt;
      &lt;position at=&quot;right&quot; men=&quot;166&quot; lost=&quot;83&quot;/&gt;
    &lt;/contingent&gt;
    &lt;contingent name=&quot;Mounted thegns&quot; kind=&quot;mounted&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; before=&quot;400&quot; fit=&quot;296&quot; wounded=&quot;26&quot; dead=&quot;78&quot; captured=&quot;0&quot;&gt;
      &lt;position at=&quot;left&quot; men=&quot;133&quot; lost=&quot;20&quot;/&gt;
      &lt;position at=&quot;centre&quot; men=&quot;133&quot; lost=&quot;17&quot;/&gt;
      &lt;position at=&quot;right&quot; men=&quot;134&quot; lost=&quot;67&quot;/&gt;
    &lt;/contingent&gt;
  &lt;/side&gt;
  &lt;side role=&quot;defender&quot; name=&quot;Great Heathen Army&quot; strength=&quot;3200&quot; lost=&quot;1571&quot; remaining=&quot;1629&quot; sections-won=&quot;1&quot; score=&quot;30924&quot;&gt;
    &lt;section at=&quot;left&quot; men=&quot;1066&quot; die=&quot;16&quot; bonus=&quot;2&quot; roll=&quot;18&quot; score=&quot;19188&quot; winner=&quot;defender&quot; lost=&quot;504&quot;&gt;
      &lt;term kind=&quot;rank&quot; key=&quot;jarl&quot; name=&quot;Oscytel&quot; value=&quot;2&quot;/&gt;
    &lt;/section&gt;
    &lt;section at=&quot;centre&quot; men=&quot;1068&quot; die=&quot;2&quot; bonus=&quot;3&quot; roll=&quot;5&quot; score=&quot;5340&quot; winner=&quot;attacker&quot; lost=&quot;534&quot;&gt;
      &lt;term kind=&quot;rank&quot; key=&quot;king&quot; name=&quot;Guthrum&quot; value=&quot;3&quot;/&gt;
    &lt;/section&gt;
    &lt;section at=&quot;right&quot; men=&quot;1066&quot; die=&quot;5&quot; bonus=&quot;1&quot; roll=&quot;6&quot; score=&quot;6396&quot; winner=&quot;attacker&quot; lost=&quot;533&quot;&gt;
      &lt;term kind=&quot;rank&quot; key=&quot;earl&quot; name=&quot;Anwend&quot; value=&quot;1&quot;/&gt;
    &lt;/section&gt;
    &lt;men before=&quot;3200&quot; fit=&quot;1629&quot; wounded=&quot;1178&quot; dead=&quot;393&quot; captured=&quot;0&quot;/&gt;
    &lt;owner name=&quot;Danes&quot; before=&quot;2800&quot; fit=&quot;1425&quot; wounded=&quot;1031&quot; dead=&quot;344&quot; captured=&quot;0&quot;/&gt;
    &lt;owner name=&quot;Jorvik&quot; before=&quot;400&quot; fit=&quot;204&quot; wounded=&quot;147&quot; dead=&quot;49&quot; captured=&quot;0&quot;/&gt;
    &lt;contingent name=&quot;Spearmen&quot; kind=&quot;foot&quot; owner=&quot;Danes&quot; army=&quot;Great Heathen Army&quot; before=&quot;2000&quot; fit=&quot;1017&quot; wounded=&quot;737&quot; dead=&quot;246&quot; captured=&quot;0&quot;&gt;
      &lt;position at=&quot;left&quot; men=&quot;666&quot; lost=&quot;315&quot;/&gt;
      &lt;position at=&quot;centre&quot; men=&quot;667&quot; lost=&quot;334&quot;/&gt;
      &lt;position at=&quot;right&quot; men=&quot;667&quot; lost=&quot;334&quot;/&gt;
    &lt;/contingent&gt;
    &lt;contingent name=&quot;Huskarls&quot; kind=&quot;elite-foot&quot; owner=&quot;Danes&quot; army=&quot;Great Heathen Army&quot; before=&quot;800&quot; fit=&quot;408&quot; wounded=&quot;294&quot; dead=&quot;98&quot; captured=&quot;0&quot;&gt;
      &lt;position at=&quot;left&quot; men=&quot;267&quot; lost=&quot;126&quot;/&gt;
      &lt;position at=&quot;centre&quot; men=&quot;267&quot; lost=&quot;133&quot;/&gt;
      &lt;position at=&quot;right&quot; men=&quot;266&quot; lost=&quot;133&quot;/&gt;
    &lt;/contingent&gt;
    &lt;contingent name=&quot;Men of Jorvik&quot; kind=&quot;foot&quot; owner=&quot;Jorvik&quot; army=&quot;Great Heathen Army&quot; before=&quot;400&quot; fit=&quot;204&quot; wounded=&quot;147&quot; dead=&quot;49&quot; captured=&quot;0&quot;&gt;
      &lt;position at=&quot;left&quot; men=&quot;133&quot; lost=&quot;63&quot;/&gt;
      &lt;position at=&quot;centre&quot; men=&quot;134&quot; lost=&quot;67&quot;/&gt;
      &lt;position at=&quot;right&quot; men=&quot;133&quot; lost=&quot;66&quot;/&gt;
    &lt;/contingent&gt;
  &lt;/side&gt;
  &lt;outcome winner=&quot;attacker&quot; loss-percent=&quot;50&quot; cap-percent=&quot;50&quot;/&gt;
  &lt;aftermath&gt;
    &lt;casualties role=&quot;attacker&quot; men=&quot;883&quot; die=&quot;1&quot; modifier=&quot;0&quot; percent=&quot;25&quot; wounded=&quot;221&quot; dead=&quot;662&quot;/&gt;
    &lt;casualties role=&quot;defender&quot; men=&quot;1571&quot; die=&quot;19&quot; modifier=&quot;0&quot; percent=&quot;75&quot; wounded=&quot;1178&quot; dead=&quot;393&quot;/&gt;
    &lt;loser role=&quot;defender&quot; retreats=&quot;true&quot; captured=&quot;0&quot;/&gt;
    &lt;character role=&quot;attacker&quot; name=&quot;Alfred&quot; die=&quot;9&quot; fate=&quot;captured&quot;/&gt;
    &lt;character role=&quot;attacker&quot; name=&quot;Æthelnoth&quot; die=&quot;2&quot; fate=&quot;mortally-wounded&quot;/&gt;
    &lt;character role=&quot;attacker&quot; name=&quot;Wulfred&quot; die=&quot;5&quot; fate=&quot;wounded&quot; wound-die=&quot;17&quot; wound=&quot;torso&quot;/&gt;
    &lt;character role=&quot;defender&quot; name=&quot;Guthrum&quot; die=&quot;7&quot; fate=&quot;wounded&quot; wound-die=&quot;19&quot; wound=&quot;torso&quot;/&gt;
    &lt;character role=&quot;defender&quot; name=&quot;Oscytel&quot; die=&quot;14&quot; fate=&quot;free&quot;/&gt;
    &lt;character role=&quot;defender&quot; name=&quot;Anwend&quot; die=&quot;14&quot; fate=&quot;free&quot;/&gt;
    &lt;baggage role=&quot;defender&quot; die=&quot;3&quot; percent=&quot;50&quot; loot=&quot;24000&quot; seized=&quot;12000&quot;/&gt;
  &lt;/aftermath&gt;
  &lt;dice&gt;
    &lt;die slot=&quot;attacker.left&quot; sides=&quot;20&quot; value=&quot;17&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;attacker.centre&quot; sides=&quot;20&quot; value=&quot;15&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;attacker.right&quot; sides=&quot;20&quot; value=&quot;15&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;defender.left&quot; sides=&quot;20&quot; value=&quot;16&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;defender.centre&quot; sides=&quot;20&quot; value=&quot;2&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;defender.right&quot; sides=&quot;20&quot; value=&quot;5&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;attacker.wounded&quot; sides=&quot;20&quot; value=&quot;1&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;defender.wounded&quot; sides=&quot;20&quot; value=&quot;19&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;attacker.character.Alfred.fate&quot; sides=&quot;20&quot; value=&quot;9&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;attacker.character.Æthelnoth.fate&quot; sides=&quot;20&quot; value=&quot;2&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;attacker.character.Wulfred.fate&quot; sides=&quot;20&quot; value=&quot;5&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;attacker.character.Wulfred.wound&quot; sides=&quot;20&quot; value=&quot;17&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;defender.character.Guthrum.fate&quot; sides=&quot;20&quot; value=&quot;7&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;defender.character.Guthrum.wound&quot; sides=&quot;20&quot; value=&quot;19&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;defender.character.Oscytel.fate&quot; sides=&quot;20&quot; value=&quot;14&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;defender.character.Anwend.fate&quot; sides=&quot;20&quot; value=&quot;14&quot; origin=&quot;rolled&quot;/&gt;
    &lt;die slot=&quot;baggage&quot; sides=&quot;20&quot; value=&quot;3&quot; origin=&quot;rolled&quot;/&gt;
  &lt;/dice&gt;
  &lt;battle system=&quot;flanks&quot; name=&quot;Battle of Wiltshire&quot; place=&quot;Wiltshire&quot; date=&quot;4 May 878&quot;&gt;
    &lt;side role=&quot;attacker&quot; name=&quot;Army of Wessex&quot; wounded-die=&quot;1&quot; wounded-die-origin=&quot;rolled&quot;&gt;
      &lt;section at=&quot;left&quot; men=&quot;1133&quot; die=&quot;17&quot; die-origin=&quot;rolled&quot;/&gt;
      &lt;section at=&quot;centre&quot; men=&quot;1134&quot; die=&quot;15&quot; die-origin=&quot;rolled&quot;/&gt;
      &lt;section at=&quot;right&quot; men=&quot;1133&quot; die=&quot;15&quot; die-origin=&quot;rolled&quot;/&gt;
      &lt;contingent kind=&quot;foot&quot; men=&quot;2200&quot; name=&quot;Fyrd&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; owner-id=&quot;1&quot;/&gt;
      &lt;contingent kind=&quot;foot&quot; men=&quot;300&quot; name=&quot;Shire levy&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; owner-id=&quot;1&quot;/&gt;
      &lt;contingent kind=&quot;elite-foot&quot; men=&quot;500&quot; name=&quot;Hearth troop&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; owner-id=&quot;1&quot;/&gt;
      &lt;contingent kind=&quot;mounted&quot; men=&quot;400&quot; name=&quot;Mounted thegns&quot; owner=&quot;Wessex&quot; army=&quot;Army of Wessex&quot; owner-id=&quot;1&quot;/&gt;
      &lt;character name=&quot;Alfred&quot; rank=&quot;king&quot; section=&quot;centre&quot; owner=&quot;Wessex&quot; owner-id=&quot;1&quot; fate-die=&quot;9&quot; fate-die-origin=&quot;rolled&quot;/&gt;
      &lt;character name=&quot;Æthelnoth&quot; rank=&quot;ealdorman&quot; section=&quot;left&quot; owner=&quot;Wessex&quot; owner-id=&quot;1&quot; fate-die=&quot;2&quot; fate-die-origin=&quot;rolled&quot;/&gt;
      &lt;character name=&quot;Wulfred&quot; rank=&quot;bannerman&quot; section=&quot;right&quot; owner=&quot;Wessex&quot; owner-id=&quot;1&quot; fate-die=&quot;5&quot; fate-die-origin=&quot;rolled&quot; wound-die=&quot;17&quot; wound-die-origin=&quot;rolled&quot;/&gt;
    &lt;/side&gt;
    &lt;side role=&quot;defender&quot; name=&quot;Great Heathen Army&quot; baggage=&quot;24000&quot; wounded-die=&quot;19&quot; wounded-die-origin=&quot;rolled&quot;&gt;
      &lt;section at=&quot;left&quot; men=&quot;1066&quot; die=&quot;16&quot; die-origin=&quot;rolled&quot;/&gt;
      &lt;section at=&quot;centre&quot; men=&quot;1068&quot; die=&quot;2&quot; die-origin=&quot;rolled&quot;/&gt;
      &lt;section at=&quot;right&quot; men=&quot;1066&quot; die=&quot;5&quot; die-origin=&quot;rolled&quot;/&gt;
      &lt;contingent kind=&quot;foot&quot; men=&quot;2000&quot; name=&quot;Spearmen&quot; owner=&quot;Danes&quot; army=&quot;Great Heathen Army&quot; owner-id=&quot;2&quot;/&gt;
      &lt;contingent kind=&quot;elite-foot&quot; men=&quot;800&quot; name=&quot;Huskarls&quot; owner=&quot;Danes&quot; army=&quot;Great Heathen Army&quot; owner-id=&quot;2&quot;/&gt;
      &lt;contingent kind=&quot;foot&quot; men=&quot;400&quot; name=&quot;Men of Jorvik&quot; owner=&quot;Jorvik&quot; army=&quot;Great Heathen Army&quot; owner-id=&quot;3&quot;/&gt;
      &lt;character name=&quot;Guthrum&quot; rank=&quot;king&quot; section=&quot;centre&quot; owner=&quot;Danes&quot; owner-id=&quot;2&quot; fate-die=&quot;7&quot; fate-die-origin=&quot;rolled&quot; wound-die=&quot;19&quot; wound-die-origin=&quot;rolled&quot;/&gt;
      &lt;character name=&quot;Oscytel&quot; rank=&quot;jarl&quot; section=&quot;left&quot; owner=&quot;Danes&quot; owner-id=&quot;2&quot; fate-die=&quot;14&quot; fate-die-origin=&quot;rolled&quot;/&gt;
      &lt;character name=&quot;Anwend&quot; rank=&quot;earl&quot; section=&quot;right&quot; owner=&quot;Danes&quot; owner-id=&quot;2&quot; fate-die=&quot;14&quot; fate-die-origin=&quot;rolled&quot;/&gt;
    &lt;/side&gt;
    &lt;aftermath pursue=&quot;true&quot; baggage-die=&quot;3&quot; baggage-die-origin=&quot;rolled&quot;/&gt;
  &lt;/battle&gt;
  &lt;ruleset version=&quot;1&quot;&gt;
    &lt;unit-kinds&gt;
      &lt;row key=&quot;foot&quot; rating=&quot;1&quot;/&gt;
      &lt;row key=&quot;weak-monster&quot; rating=&quot;1&quot;/&gt;
      &lt;row key=&quot;mounted&quot; rating=&quot;2&quot; mounted=&quot;true&quot;/&gt;
      &lt;row key=&quot;elite-foot&quot; rating=&quot;2&quot;/&gt;
      &lt;row key=&quot;strong-monster&quot; rating=&quot;2&quot;/&gt;
      &lt;row key=&quot;unique-mounted&quot; rating=&quot;3&quot; mounted=&quot;true&quot;/&gt;
      &lt;row key=&quot;very-strong-monster&quot; rating=&quot;3&quot;/&gt;
      &lt;row key=&quot;very-powerful-monster&quot; rating=&quot;4&quot; means=&quot;true&quot;/&gt;
      &lt;row key=&quot;artillery&quot; rating=&quot;3&quot; castle-only=&quot;true&quot; means=&quot;true&quot;/&gt;
    &lt;/unit-kinds&gt;
    &lt;ratings hit-dice-per-unit=&quot;200&quot; popular-support=&quot;1&quot; home-ground=&quot;1&quot; per-castle-level=&quot;1&quot; victor-keeps=&quot;1&quot;/&gt;
    &lt;morale&gt;
      &lt;row to=&quot;3&quot; rating=&quot;-2&quot;/&gt;
      &lt;row from=&quot;4&quot; to=&quot;7&quot; rating=&quot;-1&quot;/&gt;
      &lt;row from=&quot;8&quot; to=&quot;13&quot; rating=&quot;0&quot;/&gt;
      &lt;row from=&quot;14&quot; to=&quot;17&quot; rating=&quot;1&quot;/&gt;
      &lt;row from=&quot;18&quot; rating=&quot;2&quot;/&gt;
    &lt;/morale&gt;
    &lt;terrains&gt;
      &lt;row key=&quot;very-unfavourable&quot; rating=&quot;-2&quot;/&gt;
      &lt;row key=&quot;unfavourable&quot; rating=&quot;-1&quot;/&gt;
      &lt;row key=&quot;neutral&quot; rating=&quot;0&quot;/&gt;
      &lt;row key=&quot;favourable&quot; rating=&quot;1&quot;/&gt;
      &lt;row key=&quot;very-favourable&quot; rating=&quot;2&quot;/&gt;
    &lt;/terrains&gt;
    &lt;classes&gt;
      &lt;row key=&quot;warrior&quot; first-point=&quot;7&quot; second-point=&quot;13&quot; levels-per-point=&quot;0&quot; bonus=&quot;0&quot; means-level=&quot;0&quot;/&gt;
      &lt;row key=&quot;rogue&quot; first-point=&quot;7&quot; second-point=&quot;15&quot; levels-per-point=&quot;0&quot; bonus=&quot;0&quot; means-level=&quot;0&quot;/&gt;
      &lt;row key=&quot;wizard&quot; first-point=&quot;0&quot; second-point=&quot;0&quot; levels-per-point=&quot;2&quot; bonus=&quot;0&quot; means-level=&quot;9&quot;/&gt;
      &lt;row key=&quot;priest&quot; first-point=&quot;0&quot; second-point=&quot;0&quot; levels-per-point=&quot;2&quot; bonus=&quot;0&quot; means-level=&quot;9&quot;/&gt;
      &lt;row key=&quot;war-priest&quot; first-point=&quot;0&quot; second-point=&quot;0&quot; levels-per-point=&quot;2&quot; bonus=&quot;1&quot; means-level=&quot;9&quot;/&gt;
    &lt;/classes&gt;
    &lt;skills&gt;
      &lt;row key=&quot;engineering&quot; rating=&quot;2&quot; castle-only=&quot;true&quot; means=&quot;true&quot;/&gt;
      &lt;row key=&quot;siegecraft&quot; rating=&quot;3&quot; castle-only=&quot;true&quot; means=&quot;true&quot;/&gt;
      &lt;row key=&quot;strategy&quot; rating=&quot;1&quot;/&gt;
      &lt;row key=&quot;battlewise&quot; rating=&quot;1&quot;/&gt;
    &lt;/skills&gt;
    &lt;results&gt;
      &lt;row from=&quot;19&quot; winner=&quot;attacker&quot; attacker-loses=&quot;0&quot; defender-loses=&quot;100&quot;/&gt;
      &lt;row from=&quot;18&quot; to=&quot;18&quot; winner=&quot;attacker&quot; attacker-loses=&quot;0&quot; defender-loses=&quot;60&quot;/&gt;
      &lt;row from=&quot;17&quot; to=&quot;17&quot; winner=&quot;attacker&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;100&quot;/&gt;
      &lt;row from=&quot;16&quot; to=&quot;16&quot; winner=&quot;attacker&quot; attacker-loses=&quot;0&quot; defender-loses=&quot;30&quot;/&gt;
      &lt;row from=&quot;15&quot; to=&quot;15&quot; winner=&quot;attacker&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;60&quot;/&gt;
      &lt;row from=&quot;14&quot; to=&quot;14&quot; winner=&quot;attacker&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;100&quot;/&gt;
      &lt;row from=&quot;13&quot; to=&quot;13&quot; winner=&quot;attacker&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;30&quot;/&gt;
      &lt;row from=&quot;12&quot; to=&quot;12&quot; winner=&quot;attacker&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;60&quot;/&gt;
      &lt;row from=&quot;11&quot; to=&quot;11&quot; winner=&quot;attacker&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;30&quot;/&gt;
      &lt;row from=&quot;10&quot; to=&quot;10&quot; winner=&quot;defender&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;60&quot;/&gt;
      &lt;row from=&quot;9&quot; to=&quot;9&quot; winner=&quot;defender&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;60&quot;/&gt;
      &lt;row from=&quot;8&quot; to=&quot;8&quot; winner=&quot;defender&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;30&quot;/&gt;
      &lt;row from=&quot;7&quot; to=&quot;7&quot; winner=&quot;defender&quot; attacker-loses=&quot;100&quot; defender-loses=&quot;60&quot;/&gt;
      &lt;row from=&quot;6&quot; to=&quot;6&quot; winner=&quot;defender&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;30&quot;/&gt;
      &lt;row from=&quot;5&quot; to=&quot;5&quot; winner=&quot;defender&quot; attacker-loses=&quot;30&quot; defender-loses=&quot;0&quot;/&gt;
      &lt;row from=&quot;4&quot; to=&quot;4&quot; winner=&quot;defender&quot; attacker-loses=&quot;100&quot; defender-loses=&quot;30&quot;/&gt;
      &lt;row from=&quot;3&quot; to=&quot;3&quot; winner=&quot;defender&quot; attacker-loses=&quot;60&quot; defender-loses=&quot;0&quot;/&gt;
      &lt;row to=&quot;2&quot; winner=&quot;defender&quot; attacker-loses=&quot;100&quot; defender-loses=&quot;0&quot;/&gt;
    &lt;/results&gt;
    &lt;ranks&gt;
      &lt;row key=&quot;king&quot; bonus=&quot;3&quot; assassinated=&quot;-5&quot;/&gt;
      &lt;row key=&quot;jarl&quot; bonus=&quot;2&quot; assassinated=&quot;-3&quot;/&gt;
      &lt;row key=&quot;ealdorman&quot; bonus=&quot;2&quot; assassinated=&quot;-3&quot;/&gt;
      &lt;row key=&quot;rebel-leader&quot; bonus=&quot;2&quot; assassinated=&quot;-3&quot;/&gt;
      &lt;row key=&quot;lord&quot; bonus=&quot;2&quot; assassinated=&quot;-3&quot;/&gt;
      &lt;row key=&quot;earl&quot; bonus=&quot;1&quot; assassinated=&quot;-2&quot;/&gt;
      &lt;row key=&quot;huskarl&quot; bonus=&quot;1&quot; assassinated=&quot;-1&quot;/&gt;
      &lt;row key=&quot;swornman&quot; bonus=&quot;1&quot; assassinated=&quot;-1&quot;/&gt;
      &lt;row key=&quot;bannerman&quot; bonus=&quot;1&quot; assassinated=&quot;-1&quot;/&gt;
    &lt;/ranks&gt;
    &lt;flanks centre-one-in=&quot;3&quot; lowest-roll=&quot;1&quot; loss-percent=&quot;50&quot; cap-percent=&quot;50&quot; per-castle-level=&quot;1&quot;/&gt;
    &lt;flanks-steps wounded=&quot;true&quot; pursuit=&quot;true&quot; characters=&quot;true&quot; baggage=&quot;true&quot;/&gt;
    &lt;ratings-steps wounded=&quot;false&quot; pursuit=&quot;false&quot; characters=&quot;false&quot; baggage=&quot;false&quot;/&gt;
    &lt;wounded percent-per-pip=&quot;5&quot; min-percent=&quot;25&quot; max-percent=&quot;75&quot; rout-ratio=&quot;2&quot; rout-modifier=&quot;5&quot;/&gt;
    &lt;rearguard sufficient-percent=&quot;10&quot; remark-percent=&quot;25&quot;/&gt;
    &lt;pursuit-with-rearguard&gt;
      &lt;row to=&quot;1&quot; percent=&quot;50&quot;/&gt;
      &lt;row from=&quot;2&quot; to=&quot;5&quot; percent=&quot;30&quot;/&gt;
      &lt;row from=&quot;6&quot; to=&quot;9&quot; percent=&quot;20&quot;/&gt;
      &lt;row from=&quot;10&quot; to=&quot;13&quot; percent=&quot;10&quot;/&gt;
      &lt;row from=&quot;14&quot; to=&quot;17&quot; percent=&quot;5&quot;/&gt;
      &lt;row from=&quot;18&quot; percent=&quot;0&quot;/&gt;
    &lt;/pursuit-with-rearguard&gt;
    &lt;pursuit-without-rearguard&gt;
      &lt;row to=&quot;3&quot; percent=&quot;50&quot;/&gt;
      &lt;row from=&quot;4&quot; to=&quot;6&quot; percent=&quot;30&quot;/&gt;
      &lt;row from=&quot;7&quot; to=&quot;10&quot; percent=&quot;20&quot;/&gt;
      &lt;row from=&quot;11&quot; to=&quot;15&quot; percent=&quot;10&quot;/&gt;
      &lt;row from=&quot;16&quot; to=&quot;19&quot; percent=&quot;5&quot;/&gt;
      &lt;row from=&quot;20&quot; percent=&quot;0&quot;/&gt;
    &lt;/pursuit-without-rearguard&gt;
    &lt;fates&gt;
      &lt;row from=&quot;1&quot; to=&quot;1&quot; fate=&quot;killed&quot;/&gt;
      &lt;row from=&quot;2&quot; to=&quot;2&quot; fate=&quot;mortally-wounded&quot;/&gt;
      &lt;row from=&quot;3&quot; to=&quot;7&quot; fate=&quot;wounded&quot;/&gt;
      &lt;row from=&quot;8&quot; to=&quot;12&quot; fate=&quot;captured&quot;/&gt;
      &lt;row from=&quot;13&quot; to=&quot;20&quot; fate=&quot;free&quot;/&gt;
    &lt;/fates&gt;
    &lt;captives victors-go-free=&quot;false&quot;/&gt;
    &lt;wounds&gt;
      &lt;row from=&quot;1&quot; to=&quot;5&quot; wound=&quot;head&quot;/&gt;
      &lt;row from=&quot;6&quot; to=&quot;10&quot; wound=&quot;arm&quot;/&gt;
      &lt;row from=&quot;11&quot; to=&quot;15&quot; wound=&quot;leg&quot;/&gt;
      &lt;row from=&quot;16&quot; to=&quot;20&quot; wound=&quot;torso&quot;/&gt;
    &lt;/wounds&gt;
    &lt;baggage&gt;
      &lt;row from=&quot;1&quot; to=&quot;2&quot; percent=&quot;100&quot;/&gt;
      &lt;row from=&quot;3&quot; to=&quot;10&quot; percent=&quot;50&quot;/&gt;
      &lt;row from=&quot;11&quot; to=&quot;20&quot; percent=&quot;0&quot;/&gt;
    &lt;/baggage&gt;
    &lt;money currency=&quot;&quot;/&gt;
  &lt;/ruleset&gt;
&lt;/battle-report&gt;
</report>
  </battle-papers>
  <entry id="1" date="320593" topic="relations" text="Wessex declares war on Danes." audience="public" realm="1" other-realm="2"/>
  <entry id="2" date="320593" topic="relations" text="Wessex declares war on Jorvik." audience="public" realm="1" other-realm="5"/>
  <entry id="3" date="320593" topic="relations" text="Danes and Jorvik become allies." audience="public" realm="2" other-realm="5"/>
  <entry id="4" date="320593" topic="relations" text="Mercia becomes the vassal of Danes." audience="public" realm="3" other-realm="2"/>
  <entry id="5" date="320593" topic="relations" text="East Anglia becomes the vassal of Danes." audience="public" realm="4" other-realm="2"/>
  <entry id="6" date="320593" topic="relations" text="Gwynedd declares war on Mercia." audience="public" realm="7" other-realm="3"/>
  <entry id="7" date="320593" topic="relations" text="Powys becomes the vassal of Gwynedd." audience="public" realm="8" other-realm="7"/>
  <entry id="8" date="320593" topic="relations" text="Seisyllwg and Gwynedd become allies." audience="public" realm="9" other-realm="7"/>
  <entry id="9" date="320593" topic="relations" text="Dyfed and Wessex become allies." audience="public" realm="10" other-realm="1"/>
  <entry id="10" date="320593" topic="relations" text="Glywysing and Wessex become allies." audience="public" realm="11" other-realm="1"/>
  <entry id="11" date="320593" topic="relations" text="Strathclyde and Alba become allies." audience="public" realm="12" other-realm="13"/>
  <entry id="12" date="320593" topic="relations" text="Alba declares war on The Isles." audience="public" realm="13" other-realm="14"/>
  <entry id="13" date="320593" topic="siege" text="Cynwit is besieged by Danes, and can hold out until 4 November 878." audience="public" realm="2" other-realm="1" county="2" settlement="20" report="1"/>
  <entry id="14" date="320593" topic="battle" text="Battle of Wiltshire: Army of Wessex defeats Great Heathen Army. The attackers lose 883 of 3,400 men, and the defenders 1,571 of 3,200." audience="public" realm="1" other-realm="2" county="5" battle="1"/>
  <entry id="15" date="320593" topic="character" text="Alfred is captured by Danes." audience="public" realm="1" other-realm="2" county="5" battle="1"/>
  <entry id="16" date="320593" topic="character" text="Æthelnoth is mortally wounded." audience="public" realm="1" other-realm="2" county="5" battle="1"/>
  <entry id="17" date="320593" topic="character" text="Wulfred is wounded in the torso." audience="public" realm="1" other-realm="2" county="5" battle="1"/>
  <entry id="18" date="320593" topic="character" text="Guthrum is wounded in the torso." audience="public" realm="1" other-realm="2" county="5" battle="1"/>
  <entry id="19" date="320593" topic="money" text="Loot of 12,000 shillings passes to Army of Wessex." audience="public" realm="1" other-realm="2" county="5" army="1" battle="1"/>
  <entry id="20" date="320593" topic="march" text="Army of Wessex is now in Wiltshire." audience="realm" realm="1" county="5" army="1" battle="1"/>
  <entry id="21" date="320593" topic="march" text="Great Heathen Army retreats to Chippenham." audience="realm" realm="2" county="5" army="2" battle="1"/>
  <entry id="22" date="320593" topic="relations" text="Dyfed and Powys become allies." audience="realm" realm="10" other-realm="8" known-to="8 10"/>
  <entry id="23" date="320593" topic="scouting" text="The scouts of Wessex count between 1,000 and 1,600 men in Ubba’s Raiders." audience="realm" realm="1" county="2" report="2"/>
  <entry id="24" date="320600" topic="troops" text="221 wounded men return to Army of Wessex." audience="realm" realm="1" county="5" army="1"/>
  <entry id="25" date="320600" topic="troops" text="1,178 wounded men return to Great Heathen Army." audience="realm" realm="2" county="5" army="2"/>
  <entry id="26" date="320600" topic="character" text="Wulfred recovers from the wound." audience="realm" realm="1"/>
  <entry id="27" date="320600" topic="character" text="Guthrum recovers from the wound." audience="realm" realm="2"/>
  <event-report id="1">
    <xml>&lt;?xml version=&quot;1.0&quot; encoding=&quot;UTF-8&quot;?&gt;
&lt;event-report version=&quot;1&quot; date=&quot;4 May 878&quot; place=&quot;Cynwit&quot;&gt;
  &lt;siege news=&quot;ongoing&quot; besieger=&quot;Danes&quot; holder=&quot;Wessex&quot; castle=&quot;3&quot; months=&quot;3&quot; months-needed=&quot;9&quot; units-needed=&quot;3&quot; currency=&quot;shillings&quot;/&gt;
&lt;/event-report&gt;
</xml>
    <gm-xml>&lt;?xml version=&quot;1.0&quot; encoding=&quot;UTF-8&quot;?&gt;
&lt;event-report version=&quot;1&quot; date=&quot;4 May 878&quot; place=&quot;Cynwit&quot;&gt;
  &lt;siege news=&quot;ongoing&quot; besieger=&quot;Danes&quot; holder=&quot;Wessex&quot; castle=&quot;3&quot; months=&quot;3&quot; months-needed=&quot;9&quot; units=&quot;6&quot; units-needed=&quot;3&quot; currency=&quot;shillings&quot;/&gt;
&lt;/event-report&gt;
</gm-xml>
  </event-report>
  <event-report id="2">
    <xml>&lt;?xml version=&quot;1.0&quot; encoding=&quot;UTF-8&quot;?&gt;
&lt;event-report version=&quot;1&quot; date=&quot;4 May 878&quot; place=&quot;Devon&quot;&gt;
  &lt;scouting scout=&quot;Wessex&quot; target=&quot;Ubba’s Raiders&quot; outcome=&quot;report&quot; low=&quot;1000&quot; high=&quot;1600&quot;/&gt;
&lt;/event-report&gt;
</xml>
    <gm-xml>&lt;?xml version=&quot;1.0&quot; encoding=&quot;UTF-8&quot;?&gt;
&lt;event-report version=&quot;1&quot; date=&quot;4 May 878&quot; place=&quot;Devon&quot;&gt;
  &lt;scouting scout=&quot;Wessex&quot; target=&quot;Ubba’s Raiders&quot; outcome=&quot;report&quot; low=&quot;1000&quot; high=&quot;1600&quot;&gt;
    &lt;secret die=&quot;15&quot; modifier=&quot;0&quot; accuracy-percent=&quot;60&quot; men=&quot;1200&quot;/&gt;
  &lt;/scouting&gt;
&lt;/event-report&gt;
</gm-xml>
  </event-report>
  <ledger-line id="1" date="320593" realm="1" amount="42000" reason="Entered by the GM"/>
  <ledger-line id="2" date="320593" realm="2" amount="65000" reason="Entered by the GM"/>
  <ledger-line id="3" date="320593" realm="3" amount="18000" reason="Entered by the GM"/>
  <ledger-line id="4" date="320593" realm="4" amount="9000" reason="Entered by the GM"/>
  <ledger-line id="5" date="320593" realm="5" amount="30000" reason="Entered by the GM"/>
  <ledger-line id="6" date="320593" realm="6" amount="11000" reason="Entered by the GM"/>
  <ledger-line id="7" date="320593" realm="7" amount="8000" reason="Entered by the GM"/>
  <ledger-line id="8" date="320593" realm="8" amount="4000" reason="Entered by the GM"/>
  <ledger-line id="9" date="320593" realm="9" amount="4000" reason="Entered by the GM"/>
  <ledger-line id="10" date="320593" realm="10" amount="3000" reason="Entered by the GM"/>
  <ledger-line id="11" date="320593" realm="11" amount="4000" reason="Entered by the GM"/>
  <ledger-line id="12" date="320593" realm="12" amount="6000" reason="Entered by the GM"/>
  <ledger-line id="13" date="320593" realm="13" amount="14000" reason="Entered by the GM"/>
  <ledger-line id="14" date="320593" realm="14" amount="12000" reason="Entered by the GM"/>
  <ledger-line id="15" date="320593" realm="2" army="2" amount="24000" reason="Entered by the GM"/>
  <ledger-line id="16" date="320593" realm="2" army="3" amount="6000" reason="Entered by the GM"/>
  <ledger-line id="17" date="320593" realm="3" army="7" amount="2000" reason="Entered by the GM"/>
  <ledger-line id="18" date="320593" realm="14" army="11" amount="3500" reason="Entered by the GM"/>
  <ledger-line id="19" date="320593" realm="2" army="2" amount="-12000" reason="Battle of Wiltshire" battle="1"/>
  <ledger-line id="20" date="320593" realm="1" army="1" amount="12000" reason="Battle of Wiltshire" battle="1"/>
  <muster-line id="1" date="320593" realm="1" settlement="1" fit="1000" reason="Entered by the GM"/>
  <muster-line id="2" date="320593" realm="1" settlement="3" fit="100" reason="Entered by the GM"/>
  <muster-line id="3" date="320593" realm="1" settlement="4" fit="500" reason="Entered by the GM"/>
  <muster-line id="4" date="320593" realm="1" settlement="5" fit="100" reason="Entered by the GM"/>
  <muster-line id="5" date="320593" realm="1" settlement="6" fit="100" reason="Entered by the GM"/>
  <muster-line id="6" date="320593" realm="1" settlement="7" fit="100" reason="Entered by the GM"/>
  <muster-line id="7" date="320593" realm="1" settlement="9" fit="100" reason="Entered by the GM"/>
  <muster-line id="8" date="320593" realm="2" settlement="12" fit="200" reason="Entered by the GM"/>
  <muster-line id="9" date="320593" realm="1" settlement="14" fit="100" reason="Entered by the GM"/>
  <muster-line id="10" date="320593" realm="1" settlement="15" fit="100" reason="Entered by the GM"/>
  <muster-line id="11" date="320593" realm="1" settlement="17" fit="100" reason="Entered by the GM"/>
  <muster-line id="12" date="320593" realm="1" settlement="19" fit="500" reason="Entered by the GM"/>
  <muster-line id="13" date="320593" realm="1" settlement="20" fit="400" reason="Entered by the GM"/>
  <muster-line id="14" date="320593" realm="3" settlement="22" fit="1000" reason="Entered by the GM"/>
  <muster-line id="15" date="320593" realm="3" settlement="23" fit="500" reason="Entered by the GM"/>
  <muster-line id="16" date="320593" realm="3" settlement="24" fit="500" reason="Entered by the GM"/>
  <muster-line id="17" date="320593" realm="3" settlement="26" fit="100" reason="Entered by the GM"/>
  <muster-line id="18" date="320593" realm="3" settlement="27" fit="100" reason="Entered by the GM"/>
  <muster-line id="19" date="320593" realm="3" settlement="28" fit="100" reason="Entered by the GM"/>
  <muster-line id="20" date="320593" realm="3" settlement="29" fit="100" reason="Entered by the GM"/>
  <muster-line id="21" date="320593" realm="3" settlement="31" fit="100" reason="Entered by the GM"/>
  <muster-line id="22" date="320593" realm="2" settlement="32" fit="100" reason="Entered by the GM"/>
  <muster-line id="23" date="320593" realm="2" settlement="33" fit="100" reason="Entered by the GM"/>
  <muster-line id="24" date="320593" realm="2" settlement="34" fit="500" reason="Entered by the GM"/>
  <muster-line id="25" date="320593" realm="2" settlement="35" fit="100" reason="Entered by the GM"/>
  <muster-line id="26" date="320593" realm="2" settlement="36" fit="500" reason="Entered by the GM"/>
  <muster-line id="27" date="320593" realm="2" settlement="37" fit="100" reason="Entered by the GM"/>
  <muster-line id="28" date="320593" realm="2" settlement="38" fit="100" reason="Entered by the GM"/>
  <muster-line id="29" date="320593" realm="2" settlement="40" fit="1000" reason="Entered by the GM"/>
  <muster-line id="30" date="320593" realm="2" settlement="41" fit="100" reason="Entered by the GM"/>
  <muster-line id="31" date="320593" realm="4" settlement="42" fit="500" reason="Entered by the GM"/>
  <muster-line id="32" date="320593" realm="4" settlement="44" fit="100" reason="Entered by the GM"/>
  <muster-line id="33" date="320593" realm="5" settlement="45" fit="1000" reason="Entered by the GM"/>
  <muster-line id="34" date="320593" realm="6" settlement="49" fit="1000" reason="Entered by the GM"/>
  <muster-line id="35" date="320593" realm="6" settlement="51" fit="100" reason="Entered by the GM"/>
  <muster-line id="36" date="320593" realm="6" settlement="52" fit="100" reason="Entered by the GM"/>
  <muster-line id="37" date="320593" realm="7" settlement="54" fit="500" reason="Entered by the GM"/>
  <muster-line id="38" date="320593" realm="7" settlement="55" fit="100" reason="Entered by the GM"/>
  <muster-line id="39" date="320593" realm="8" settlement="56" fit="100" reason="Entered by the GM"/>
  <muster-line id="40" date="320593" realm="9" settlement="57" fit="100" reason="Entered by the GM"/>
  <muster-line id="41" date="320593" realm="10" settlement="58" fit="100" reason="Entered by the GM"/>
  <muster-line id="42" date="320593" realm="11" settlement="59" fit="100" reason="Entered by the GM"/>
  <muster-line id="43" date="320593" realm="12" settlement="60" fit="500" reason="Entered by the GM"/>
  <muster-line id="44" date="320593" realm="12" settlement="61" fit="100" reason="Entered by the GM"/>
  <muster-line id="45" date="320593" realm="13" settlement="62" fit="1000" reason="Entered by the GM"/>
  <muster-line id="46" date="320593" realm="13" settlement="63" fit="100" reason="Entered by the GM"/>
  <muster-line id="47" date="320593" realm="13" settlement="65" fit="100" reason="Entered by the GM"/>
  <muster-line id="48" date="320593" realm="13" settlement="66" fit="100" reason="Entered by the GM"/>
  <muster-line id="49" date="320593" realm="13" settlement="67" fit="100" reason="Entered by the GM"/>
  <muster-line id="50" date="320593" realm="14" settlement="68" fit="100" reason="Entered by the GM"/>
  <muster-line id="51" date="320593" realm="14" settlement="69" fit="100" reason="Entered by the GM"/>
  <muster-line id="52" date="320593" realm="1" army="1" fit="2200" reason="Entered by the GM" army-realm="1"/>
  <muster-line id="53" date="320593" realm="1" army="1" fit="300" reason="Entered by the GM" army-realm="1"/>
  <muster-line id="54" date="320593" realm="1" army="1" fit="500" reason="Entered by the GM" army-realm="1"/>
  <muster-line id="55" date="320593" realm="1" army="1" fit="400" reason="Entered by the GM" army-realm="1"/>
  <muster-line id="56" date="320593" realm="2" army="2" fit="2000" reason="Entered by the GM" army-realm="2"/>
  <muster-line id="57" date="320593" realm="2" army="2" fit="800" reason="Entered by the GM" army-realm="2"/>
  <muster-line id="58" date="320593" realm="5" army="2" fit="400" reason="Entered by the GM" army-realm="2"/>
  <muster-line id="59" date="320593" realm="2" army="3" fit="1000" reason="Entered by the GM" army-realm="2"/>
  <muster-line id="60" date="320593" realm="2" army="3" fit="200" reason="Entered by the GM" army-realm="2"/>
  <muster-line id="61" date="320593" realm="1" army="4" fit="700" reason="Entered by the GM" army-realm="1"/>
  <muster-line id="62" date="320593" realm="1" army="4" fit="100" reason="Entered by the GM" army-realm="1"/>
  <muster-line id="63" date="320593" realm="2" army="5" fit="900" reason="Entered by the GM" army-realm="2"/>
  <muster-line id="64" date="320593" realm="2" army="5" fit="200" reason="Entered by the GM" army-realm="2"/>
  <muster-line id="65" date="320593" realm="5" army="6" fit="600" reason="Entered by the GM" army-realm="5"/>
  <muster-line id="66" date="320593" realm="3" army="7" fit="1200" reason="Entered by the GM" army-realm="3"/>
  <muster-line id="67" date="320593" realm="3" army="7" fit="200" reason="Entered by the GM" army-realm="3"/>
  <muster-line id="68" date="320593" realm="7" army="8" fit="200" reason="Entered by the GM" army-realm="7"/>
  <muster-line id="69" date="320593" realm="7" army="8" fit="600" reason="Entered by the GM" army-realm="7"/>
  <muster-line id="70" date="320593" realm="13" army="9" fit="1000" reason="Entered by the GM" army-realm="13"/>
  <muster-line id="71" date="320593" realm="13" army="9" fit="300" reason="Entered by the GM" army-realm="13"/>
  <muster-line id="72" date="320593" realm="6" army="10" fit="600" reason="Entered by the GM" army-realm="6"/>
  <muster-line id="73" date="320593" realm="14" army="11" fit="900" reason="Entered by the GM" army-realm="14"/>
  <muster-line id="74" date="320593" realm="1" settlement="17" fit="-100" reason="Changed by the GM"/>
  <muster-line id="75" date="320593" realm="1" army="1" fit="-571" wounded="143" dead="428" reason="Battle of Wiltshire" battle="1" army-realm="1"/>
  <muster-line id="76" date="320593" realm="1" army="1" fit="-78" wounded="19" dead="59" reason="Battle of Wiltshire" battle="1" army-realm="1"/>
  <muster-line id="77" date="320593" realm="1" army="1" fit="-130" wounded="33" dead="97" reason="Battle of Wiltshire" battle="1" army-realm="1"/>
  <muster-line id="78" date="320593" realm="1" army="1" fit="-104" wounded="26" dead="78" reason="Battle of Wiltshire" battle="1" army-realm="1"/>
  <muster-line id="79" date="320593" realm="2" army="2" fit="-983" wounded="737" dead="246" reason="Battle of Wiltshire" battle="1" army-realm="2"/>
  <muster-line id="80" date="320593" realm="2" army="2" fit="-392" wounded="294" dead="98" reason="Battle of Wiltshire" battle="1" army-realm="2"/>
  <muster-line id="81" date="320593" realm="5" army="2" fit="-196" wounded="147" dead="49" reason="Battle of Wiltshire" battle="1" army-realm="2"/>
  <muster-line id="82" date="320600" realm="1" army="1" fit="143" wounded="-143" reason="Recovered" army-realm="1"/>
  <muster-line id="83" date="320600" realm="1" army="1" fit="19" wounded="-19" reason="Recovered" army-realm="1"/>
  <muster-line id="84" date="320600" realm="1" army="1" fit="33" wounded="-33" reason="Recovered" army-realm="1"/>
  <muster-line id="85" date="320600" realm="1" army="1" fit="26" wounded="-26" reason="Recovered" army-realm="1"/>
  <muster-line id="86" date="320600" realm="2" army="2" fit="737" wounded="-737" reason="Recovered" army-realm="2"/>
  <muster-line id="87" date="320600" realm="2" army="2" fit="294" wounded="-294" reason="Recovered" army-realm="2"/>
  <muster-line id="88" date="320600" realm="5" army="2" fit="147" wounded="-147" reason="Recovered" army-realm="2"/>
  <logged-roll id="1" date="320593" event="battle/0-1-2/320593/1" slot="attacker.left" purpose="Army of Wessex: left flank" value="17" origin="rolled" battle="1"/>
  <logged-roll id="2" date="320593" event="battle/0-1-2/320593/1" slot="attacker.centre" purpose="Army of Wessex: centre" value="15" origin="rolled" battle="1"/>
  <logged-roll id="3" date="320593" event="battle/0-1-2/320593/1" slot="attacker.right" purpose="Army of Wessex: right flank" value="15" origin="rolled" battle="1"/>
  <logged-roll id="4" date="320593" event="battle/0-1-2/320593/1" slot="defender.left" purpose="Great Heathen Army: left flank" value="16" origin="rolled" battle="1"/>
  <logged-roll id="5" date="320593" event="battle/0-1-2/320593/1" slot="defender.centre" purpose="Great Heathen Army: centre" value="2" origin="rolled" battle="1"/>
  <logged-roll id="6" date="320593" event="battle/0-1-2/320593/1" slot="defender.right" purpose="Great Heathen Army: right flank" value="5" origin="rolled" battle="1"/>
  <logged-roll id="7" date="320593" event="battle/0-1-2/320593/1" slot="attacker.wounded" purpose="Army of Wessex: wounded and dead" value="1" origin="rolled" battle="1"/>
  <logged-roll id="8" date="320593" event="battle/0-1-2/320593/1" slot="defender.wounded" purpose="Great Heathen Army: wounded and dead" value="19" origin="rolled" battle="1"/>
  <logged-roll id="9" date="320593" event="battle/0-1-2/320593/1" slot="attacker.character.1.fate" purpose="Army of Wessex: fate of Alfred" value="9" origin="rolled" battle="1"/>
  <logged-roll id="10" date="320593" event="battle/0-1-2/320593/1" slot="attacker.character.2.fate" purpose="Army of Wessex: fate of Æthelnoth" value="2" origin="rolled" battle="1"/>
  <logged-roll id="11" date="320593" event="battle/0-1-2/320593/1" slot="attacker.character.3.fate" purpose="Army of Wessex: fate of Wulfred" value="5" origin="rolled" battle="1"/>
  <logged-roll id="12" date="320593" event="battle/0-1-2/320593/1" slot="attacker.character.3.wound" purpose="Army of Wessex: wound of Wulfred" value="17" origin="rolled" battle="1"/>
  <logged-roll id="13" date="320593" event="battle/0-1-2/320593/1" slot="defender.character.7.fate" purpose="Great Heathen Army: fate of Guthrum" value="7" origin="rolled" battle="1"/>
  <logged-roll id="14" date="320593" event="battle/0-1-2/320593/1" slot="defender.character.7.wound" purpose="Great Heathen Army: wound of Guthrum" value="19" origin="rolled" battle="1"/>
  <logged-roll id="15" date="320593" event="battle/0-1-2/320593/1" slot="defender.character.8.fate" purpose="Great Heathen Army: fate of Oscytel" value="14" origin="rolled" battle="1"/>
  <logged-roll id="16" date="320593" event="battle/0-1-2/320593/1" slot="defender.character.9.fate" purpose="Great Heathen Army: fate of Anwend" value="14" origin="rolled" battle="1"/>
  <logged-roll id="17" date="320593" event="battle/0-1-2/320593/1" slot="baggage" purpose="Baggage train" value="3" origin="rolled" battle="1"/>
  <logged-roll id="18" date="320593" event="scouting/1-army-3/320593/1" slot="scouts" purpose="Wessex scouts Ubba’s Raiders" value="15" origin="typed"/>
  <past-change id="1" date="320600">
    <replaced>contingent	1	men=1629
absence	1	state=wounded	army=1	settlement=0	name=Fyrd	realm=1	kind=foot	men=143	source=hired	hit_dice=1	rating=0	captor=0	due_day=320600	due_time=0	battle=1	men_per_unit=0
contingent	2	men=222
absence	2	state=wounded	army=1	settlement=0	name=Shire levy	realm=1	kind=foot	men=19	source=levy	hit_dice=1	rating=0	captor=0	due_day=320600	due_time=0	battle=1	men_per_unit=0
contingent	3	men=370
absence	3	state=wounded	army=1	settlement=0	name=Hearth troop	realm=1	kind=elite-foot	men=33	source=hired	hit_dice=1	rating=0	captor=0	due_day=320600	due_time=0	battle=1	men_per_unit=0
contingent	4	men=296
absence	4	state=wounded	army=1	settlement=0	name=Mounted thegns	realm=1	kind=mounted	men=26	source=hired	hit_dice=1	rating=0	captor=0	due_day=320600	due_time=0	battle=1	men_per_unit=0
contingent	5	men=1017
absence	5	state=wounded	army=2	settlement=0	name=Spearmen	realm=2	kind=foot	men=737	source=hired	hit_dice=1	rating=0	captor=0	due_day=320600	due_time=0	battle=1	men_per_unit=0
contingent	6	men=408
absence	6	state=wounded	army=2	settlement=0	name=Huskarls	realm=2	kind=elite-foot	men=294	source=hired	hit_dice=1	rating=0	captor=0	due_day=320600	due_time=0	battle=1	men_per_unit=0
contingent	7	men=204
absence	7	state=wounded	army=2	settlement=0	name=Men of Jorvik	realm=5	kind=foot	men=147	source=hired	hit_dice=1	rating=0	captor=0	due_day=320600	due_time=0	battle=1	men_per_unit=0
character	3	status=wounded	wound=Torso	due_day=320600
character	7	status=wounded	wound=Torso	due_day=320600
</replaced>
  </past-change>
</campaign>
