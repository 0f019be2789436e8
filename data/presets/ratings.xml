<?xml version="1.0" encoding="UTF-8"?>
<!-- The built-in rules, with ranks and a currency that suit the ratings system. -->
<preset version="1" name="Ratings battles" system="ratings" clock="table" distance-unit="kilometres">
  <ruleset version="1">
    <ranks>
      <row key="king" bonus="3" assassinated="-5"/>
      <row key="regent" label="Regent" bonus="3" assassinated="-5"/>
      <row key="duke" label="Duke" bonus="2" assassinated="-3"/>
      <row key="lord" bonus="2" assassinated="-3"/>
      <row key="marshal" label="Marshal" bonus="2" assassinated="-3"/>
      <row key="lieutenant" label="Lieutenant" bonus="1" assassinated="-2"/>
      <row key="knight" label="Knight" bonus="1" assassinated="-1"/>
    </ranks>
    <money currency="gold"/>
  </ruleset>
</preset>
