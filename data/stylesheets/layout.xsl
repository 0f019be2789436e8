<?xml version="1.0" encoding="UTF-8"?>
<!-- What every format says, and in what order. It turns a report into

       document/report[@title, @subtitle]
         story/p
         diagram              the two sides, for a format that can draw
         section[@title, @tone]
           column*, row[@label, @text, @note, @strong]/cell*
         footnote

     A row's text says all that its cells do, for a format without tables. Figures are only copied
     from the report. docs/stylesheets.md lists the bn: functions. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:bn="urn:banneret:report" exclude-result-prefixes="bn">

  <xsl:template match="/">
    <document title="{bn:say('battles')}" language="{bn:say('language')}">
      <xsl:apply-templates select="battle-report | battle-reports/battle-report | event-report/*"/>
    </document>
  </xsl:template>

  <xsl:template match="battle-report">
    <xsl:variable name="a" select="bn:first(side[1]/@name, bn:say('attacker'))"/>
    <xsl:variable name="d" select="bn:first(side[2]/@name, bn:say('defender'))"/>
    <xsl:variable name="place">
      <xsl:if test="normalize-space(@place)"><xsl:value-of select="bn:say('battle-at', @place)"/></xsl:if>
    </xsl:variable>
    <report title="{bn:first(@name, $place, bn:say('versus', $a, $d))}">
      <xsl:attribute name="subtitle">
        <xsl:for-each select="@date[normalize-space()] | @place[normalize-space()][not(contains(../@name, .))][../@name]">
          <xsl:value-of select="concat(., ' · ')"/>
        </xsl:for-each>
        <xsl:value-of select="bn:say(concat('system-', @system))"/>
      </xsl:attribute>
      <xsl:call-template name="story">
        <xsl:with-param name="a" select="$a"/>
        <xsl:with-param name="d" select="$d"/>
      </xsl:call-template>
      <xsl:call-template name="diagram"/>
      <xsl:apply-templates select="side[@rearguard or contingent[position][2]]" mode="deployment"/>
      <xsl:apply-templates select="side[1]/section" mode="clash">
        <xsl:with-param name="a" select="$a"/>
        <xsl:with-param name="d" select="$d"/>
      </xsl:apply-templates>
      <xsl:apply-templates select="side[@rating]" mode="rating"/>
      <xsl:apply-templates select="outcome[@die]"/>
      <xsl:apply-templates select="side[contingent[@units and @before > 0][@name or position() > 1]]" mode="units"/>
      <xsl:apply-templates select="aftermath"/>
      <xsl:call-template name="rulings"/>
      <xsl:call-template name="reckoning"/>
      <xsl:apply-templates select="dice"/>
      <xsl:apply-templates select="battle/dice-source"/>
    </report>
  </xsl:template>

  <!-- The story -->

  <xsl:template name="story">
    <xsl:param name="a"/>
    <xsl:param name="d"/>
    <xsl:variable name="measure">
      <xsl:choose>
        <xsl:when test="@system = 'ratings'">units</xsl:when>
        <xsl:otherwise>men</xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <xsl:variable name="opening">
      <xsl:choose>
        <xsl:when test="side[2]/@castle">story-castle</xsl:when>
        <xsl:otherwise>story-field</xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <xsl:variable name="victor" select="side[@role = ../outcome/@winner]"/>
    <xsl:variable name="loser" select="side[$victor and @role != $victor/@role]"/>
    <xsl:variable name="beaten" select="bn:first($loser/@name, bn:say($loser/@role))"/>
    <xsl:variable name="won" select="$victor/section[@winner = ../@role]/@at"/>
    <xsl:variable name="turn">
      <xsl:choose>
        <xsl:when test="not($victor)">story-draw</xsl:when>
        <xsl:when test="count($won) = 3">story-sweep</xsl:when>
        <xsl:when test="count($won) = 2 and $won = 'centre'">story-centre-<xsl:value-of select="$won[. != 'centre']"/></xsl:when>
        <xsl:when test="count($won) = 2 and $loser/section[2]/@winner = $loser/@role">story-flanks</xsl:when>
        <xsl:when test="count($won) = 2">story-both-flanks</xsl:when>
        <xsl:when test="$loser/@remaining = 0">story-crushed</xsl:when>
        <xsl:when test="$victor/@rating + 3 &lt; $loser/@rating">story-upset</xsl:when>
        <xsl:otherwise>story-won</xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <story>
      <xsl:if test="@correction">
        <p><xsl:value-of select="bn:say(concat('correction-', @correction), @correction-note)"/></p>
      </xsl:if>
      <p>
        <xsl:value-of select="bn:say($opening, $a, bn:count($measure, side[1]/@strength), $d, bn:count($measure, side[2]/@strength), side[2]/@castle)"/>
        <xsl:for-each select="aftermath/character[@assassinated]">
          <xsl:value-of select="concat(' ', bn:say('story-assassinated', bn:first(@name, bn:say('nameless'))))"/>
        </xsl:for-each>
        <xsl:value-of select="concat(' ', bn:say($turn, bn:first($victor/@name, bn:say($victor/@role)), $beaten))"/>
        <xsl:if test="$victor/@lost > $loser/@lost">
          <xsl:value-of select="concat(' ', bn:say('story-dear'))"/>
        </xsl:if>
      </p>
      <p>
        <xsl:value-of select="bn:say('story-cost', $a, bn:count($measure, side[1]/@lost), $d, bn:count($measure, side[2]/@lost))"/>
        <xsl:apply-templates select="aftermath/*" mode="story">
          <xsl:with-param name="beaten" select="$beaten"/>
        </xsl:apply-templates>
      </p>
    </story>
  </xsl:template>

  <xsl:template match="*" mode="story"/>

  <xsl:template match="loser" mode="story">
    <xsl:param name="beaten"/>
    <xsl:choose>
      <xsl:when test="@trapped"><xsl:value-of select="concat(' ', bn:say('story-trapped', $beaten))"/></xsl:when>
      <xsl:when test="@scattered"><xsl:value-of select="concat(' ', bn:say('story-scattered', $beaten))"/></xsl:when>
      <xsl:when test="@retreats = 'true'"><xsl:value-of select="concat(' ', bn:say('story-retreat', $beaten))"/></xsl:when>
    </xsl:choose>
    <xsl:if test="@captured > 0">
      <xsl:value-of select="concat(' ', bn:say('story-captives', bn:count('men', @captured), $beaten))"/>
    </xsl:if>
  </xsl:template>

  <xsl:template match="character[not(@assassinated or @fate = 'free' or @fate = 'wounded')]" mode="story">
    <xsl:value-of select="concat(' ', bn:say(concat('story-', @fate), bn:first(@name, bn:say('nameless'))))"/>
  </xsl:template>

  <xsl:template match="baggage[@seized > 0]" mode="story">
    <xsl:value-of select="concat(' ', bn:say('story-seized', bn:number(@seized), bn:label(.)))"/>
  </xsl:template>

  <xsl:template name="diagram">
    <diagram>
      <xsl:copy-of select="@system | outcome/@*"/>
      <xsl:for-each select="side">
        <side>
          <xsl:copy-of select="@*"/>
          <xsl:attribute name="name"><xsl:value-of select="bn:first(@name, bn:say(@role))"/></xsl:attribute>
          <xsl:copy-of select="section"/>
          <xsl:for-each select="pool[@units > 0]">
            <pool label="{bn:label(.)}"><xsl:copy-of select="@*"/></pool>
          </xsl:for-each>
        </side>
      </xsl:for-each>
    </diagram>
  </xsl:template>

  <!-- The flanks system -->

  <!-- The sections and the rearguard, which sum to the side's strength. -->
  <xsl:template match="side" mode="deployment">
    <section title="{bn:say('deployment-of', bn:first(@name, bn:say(@role)))}" tone="{@role}">
      <xsl:for-each select="section">
        <row label="{bn:say(@at)}" text="{bn:count('men', @men)}">
          <xsl:apply-templates select=".." mode="occupants"><xsl:with-param name="at" select="@at"/></xsl:apply-templates>
        </row>
      </xsl:for-each>
      <xsl:if test="@rearguard">
        <row label="{bn:say('position-rearguard')}" text="{bn:count('men', @rearguard)}">
          <xsl:apply-templates select="." mode="occupants"><xsl:with-param name="at" select="'rearguard'"/></xsl:apply-templates>
        </row>
      </xsl:if>
      <row label="{bn:say('total')}" text="{bn:count('men', @strength)}" strong="true"/>
    </section>
  </xsl:template>

  <!-- The note that lists the contingents in position $at. -->
  <xsl:template match="side" mode="occupants">
    <xsl:param name="at"/>
    <xsl:variable name="positions" select="contingent/position[@at = $at]"/>
    <xsl:if test="$positions and contingent[2]">
      <xsl:attribute name="note">
        <xsl:for-each select="$positions">
          <xsl:variable name="label"><xsl:apply-templates select=".." mode="label"/></xsl:variable>
          <xsl:if test="position() > 1"> · </xsl:if>
          <xsl:choose>
            <xsl:when test="@lost > 0"><xsl:value-of select="bn:say('occupant-lost', $label, bn:number(@men), bn:number(@lost))"/></xsl:when>
            <xsl:otherwise><xsl:value-of select="concat($label, ' ', bn:number(@men))"/></xsl:otherwise>
          </xsl:choose>
        </xsl:for-each>
      </xsl:attribute>
    </xsl:if>
  </xsl:template>

  <xsl:template match="contingent" mode="label">
    <xsl:value-of select="bn:first(@name, bn:label(.))"/>
    <xsl:if test="@owner and ../owner[2]"><xsl:value-of select="concat(' (', @owner, ')')"/></xsl:if>
  </xsl:template>

  <xsl:template match="section" mode="clash">
    <xsl:param name="a"/>
    <xsl:param name="d"/>
    <xsl:variable name="facing" select="4 - position()"/>
    <xsl:variable name="enemy" select="../../side[2]/section[$facing]"/>
    <xsl:variable name="victor" select="../../side[@role = current()/@winner]"/>
    <section title="{bn:say(concat('clash-', @at), $a, $d)}">
      <xsl:apply-templates select="."><xsl:with-param name="enemy" select="$enemy"/></xsl:apply-templates>
      <xsl:apply-templates select="$enemy"><xsl:with-param name="enemy" select="."/></xsl:apply-templates>
      <row label="{bn:say('winner')}" text="{bn:first($victor/@name, bn:say(@winner))}" strong="true"/>
    </section>
  </xsl:template>

  <xsl:template match="section[@men = 0]">
    <row label="{bn:first(../@name, bn:say(../@role))}" text="{bn:say('no-men')}" tone="{../@role}"/>
  </xsl:template>

  <xsl:template match="section">
    <xsl:param name="enemy"/>
    <xsl:variable name="outcome" select="../../outcome"/>
    <xsl:variable name="roll">
      <xsl:choose>
        <xsl:when test="@die + @bonus != @roll"><xsl:value-of select="concat('(', @die, bn:plus(@bonus), ', ', bn:say('raised-to', @roll), ')')"/></xsl:when>
        <xsl:when test="@bonus != 0"><xsl:value-of select="concat('(', @die, bn:plus(@bonus), ')')"/></xsl:when>
        <xsl:otherwise><xsl:value-of select="@die"/></xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <row label="{bn:first(../@name, bn:say(../@role))}" tone="{../@role}"
         text="{bn:say('score', $roll, bn:number(@men), bn:number(@score), bn:number(@lost))}">
      <xsl:attribute name="note">
        <xsl:for-each select="term"><xsl:value-of select="concat(bn:label(.), ' (', bn:signed(@value), ') · ')"/></xsl:for-each>
        <xsl:choose>
          <xsl:when test="../../override[@figure = concat(current()/../@role, '.', current()/@at, '.lost')]">
            <xsl:value-of select="bn:say('loss-ruled')"/>
          </xsl:when>
          <xsl:when test="$enemy/@score * $outcome/@loss-percent > @score * $outcome/@cap-percent">
            <xsl:value-of select="bn:say('loss-capped', bn:number(@men), $outcome/@cap-percent)"/>
          </xsl:when>
          <xsl:otherwise>
            <xsl:value-of select="bn:say('loss-ratio', bn:number(@men), $outcome/@loss-percent, bn:number($enemy/@score), bn:number(@score))"/>
          </xsl:otherwise>
        </xsl:choose>
      </xsl:attribute>
    </row>
  </xsl:template>

  <!-- The ratings system -->

  <xsl:template match="side" mode="rating">
    <section title="{bn:say('rating-of', bn:first(@name, bn:say(@role)))}" tone="{@role}">
      <xsl:for-each select="term"><row label="{bn:label(.)}" text="{bn:signed(@value)}"/></xsl:for-each>
      <row label="{bn:say('rating')}" text="{bn:number(@rating)}" strong="true"/>
    </section>
  </xsl:template>

  <xsl:template match="side" mode="units">
    <section title="{bn:say('units-of', bn:first(@name, bn:say(@role)))}" tone="{@role}">
      <xsl:for-each select="contingent[@before > 0]">
        <xsl:variable name="label"><xsl:apply-templates select="." mode="label"/></xsl:variable>
        <xsl:variable name="phrase">
          <xsl:choose>
            <xsl:when test="@units = 0">contingent-no-unit</xsl:when>
            <xsl:when test="@units-lost = 0">contingent-whole</xsl:when>
            <xsl:when test="@units-lost = @units">contingent-destroyed</xsl:when>
            <xsl:otherwise>contingent-reduced</xsl:otherwise>
          </xsl:choose>
        </xsl:variable>
        <row label="{$label}"
             text="{bn:say($phrase, bn:count('units', @units), bn:count('men', @before), bn:number(@units-lost), bn:number(@fit))}"/>
      </xsl:for-each>
    </section>
  </xsl:template>

  <xsl:template match="outcome">
    <section title="{bn:say('roll')}">
      <row label="{bn:say('total')}"
           text="{bn:say('ratings-total', @die, bn:plus(../side[1]/@rating), translate(bn:plus(../side[2]/@rating), '+−', '−+'), bn:number(@total))}"/>
      <xsl:for-each select="../side">
        <xsl:variable name="how">
          <xsl:choose>
            <xsl:when test="../override[starts-with(@figure, concat(current()/@role, '.lost'))]">ratings-ruled</xsl:when>
            <xsl:when test="100 * @lost > @loss-percent * @strength">ratings-rounded</xsl:when>
            <xsl:when test="100 * @lost &lt; @loss-percent * @strength">ratings-kept</xsl:when>
            <xsl:otherwise>ratings-loss</xsl:otherwise>
          </xsl:choose>
        </xsl:variable>
        <row label="{bn:first(@name, bn:say(@role))}" tone="{@role}"
             text="{bn:say($how, @loss-percent, bn:count('units', @strength), bn:number(@lost), bn:number(@remaining))}">
          <xsl:variable name="survivors">
            <xsl:for-each select="pool[@units > 0]">
              <xsl:if test="position() > 1">, </xsl:if>
              <xsl:value-of select="concat(bn:label(.), ' ', bn:say('out-of', bn:number(@remaining), bn:number(@units)))"/>
            </xsl:for-each>
          </xsl:variable>
          <xsl:if test="@remaining > 0">
            <xsl:attribute name="note"><xsl:value-of select="bn:say('survivors', $survivors)"/></xsl:attribute>
          </xsl:if>
        </row>
      </xsl:for-each>
      <row label="{bn:say('winner')}" text="{bn:first(../side[@role = current()/@winner]/@name, bn:say(@winner))}" strong="true"/>
    </section>
  </xsl:template>

  <!-- The aftermath -->

  <xsl:template match="aftermath">
    <xsl:variable name="steps" select="casualties[@die or @wounded > 0] | pursuit | baggage"/>
    <xsl:variable name="fates" select="character[@die or @fate != 'free']"/>
    <xsl:if test="$steps">
      <section title="{bn:say('aftermath')}"><xsl:apply-templates select="$steps"/></section>
    </xsl:if>
    <xsl:if test="$fates">
      <section title="{bn:say('characters')}"><xsl:apply-templates select="$fates"/></section>
    </xsl:if>
  </xsl:template>

  <xsl:template match="casualties">
    <row label="{bn:first(../../side[@role = current()/@role]/@name, bn:say(@role))}" tone="{@role}"
         text="{bn:say('casualties', bn:number(@wounded), bn:number(@dead), bn:number(@men))}">
      <xsl:if test="@wounded-captured">
        <xsl:attribute name="text">
          <xsl:value-of select="bn:say('casualties-captured', bn:number(@wounded), bn:number(@dead), bn:number(@men))"/>
        </xsl:attribute>
      </xsl:if>
      <xsl:if test="@die">
        <xsl:attribute name="note"><xsl:value-of select="bn:say('wounded-rolled', concat(@die, bn:plus(@modifier)), @percent)"/></xsl:attribute>
      </xsl:if>
    </row>
  </xsl:template>

  <xsl:template match="pursuit">
    <row label="{bn:say('pursuit')}" text="{bn:say('pursuit-declined')}">
      <xsl:if test="@die">
        <xsl:attribute name="text">
          <xsl:value-of select="bn:say('pursuit-rolled', concat(@die, bn:plus(@modifier)), @percent, bn:count('men', ../loser/@captured))"/>
        </xsl:attribute>
      </xsl:if>
      <xsl:attribute name="note">
        <xsl:choose>
          <xsl:when test="@large-rearguard"><xsl:value-of select="bn:say('pursuit-large')"/></xsl:when>
          <xsl:when test="@rearguard = 'true'"><xsl:value-of select="bn:say('pursuit-guarded')"/></xsl:when>
          <xsl:otherwise><xsl:value-of select="bn:say('pursuit-unguarded')"/></xsl:otherwise>
        </xsl:choose>
      </xsl:attribute>
    </row>
  </xsl:template>

  <xsl:template match="baggage">
    <xsl:variable name="seized" select="bn:say('baggage-seized', bn:number(@seized), bn:number(@loot), bn:label(.))"/>
    <row label="{bn:say('baggage')}">
      <xsl:attribute name="text">
        <xsl:choose>
          <xsl:when test="not(@die)"><xsl:value-of select="$seized"/></xsl:when>
          <xsl:when test="@percent = 0"><xsl:value-of select="bn:say('baggage-escaped', @die)"/></xsl:when>
          <xsl:otherwise><xsl:value-of select="bn:say('baggage-rolled', @die, @percent)"/></xsl:otherwise>
        </xsl:choose>
      </xsl:attribute>
      <xsl:if test="@die and ((@percent > 0 and @loot > 0) or @seized > 0)">
        <xsl:attribute name="note"><xsl:value-of select="$seized"/></xsl:attribute>
      </xsl:if>
    </row>
  </xsl:template>

  <xsl:template match="character">
    <row label="{bn:first(@name, bn:say('nameless'))}" tone="{@role}">
      <xsl:attribute name="text">
        <xsl:choose>
          <xsl:when test="@assassinated"><xsl:value-of select="bn:say('assassinated')"/></xsl:when>
          <xsl:when test="@die"><xsl:value-of select="bn:say('fate-rolled', @die, bn:say(@fate))"/></xsl:when>
          <xsl:otherwise><xsl:value-of select="bn:say(@fate)"/></xsl:otherwise>
        </xsl:choose>
      </xsl:attribute>
      <xsl:if test="@freed"><xsl:attribute name="note"><xsl:value-of select="bn:say('fate-freed')"/></xsl:attribute></xsl:if>
      <xsl:if test="@wound">
        <xsl:attribute name="note"><xsl:value-of select="bn:say('wound-rolled', @wound-die, bn:say(@wound))"/></xsl:attribute>
      </xsl:if>
    </row>
  </xsl:template>

  <xsl:template name="rulings">
    <xsl:if test="refusal | override">
      <section title="{bn:say('rulings')}">
        <xsl:for-each select="refusal">
          <row label="{bn:say('ruling')}" text="{bn:say(concat('refusal-', @rule))}" note="{@note}"/>
        </xsl:for-each>
        <xsl:for-each select="override">
          <row label="{bn:label(.)}" note="{@note}"
               text="{bn:say('override', bn:first(../side[@role = current()/@value]/@name, bn:say(@value)),
                                         bn:first(../side[@role = current()/@by-rules]/@name, bn:say(@by-rules)))}"/>
        </xsl:for-each>
      </section>
    </xsl:if>
  </xsl:template>

  <!-- Each side's men, and each ally's where there are several. -->
  <xsl:template name="reckoning">
    <section title="{bn:say('reckoning')}">
      <column><xsl:value-of select="bn:say('before')"/></column>
      <column><xsl:value-of select="bn:say('fit')"/></column>
      <column><xsl:value-of select="bn:say('wounded')"/></column>
      <column><xsl:value-of select="bn:say('dead')"/></column>
      <column><xsl:value-of select="bn:say('captured')"/></column>
      <xsl:for-each select="side/men | side[owner[2]]/owner">
        <row label="{bn:say('ally', bn:first(@name, bn:say('others')))}"
             text="{bn:say('tally', bn:number(@before), bn:number(@fit), bn:number(@wounded), bn:number(@dead), bn:number(@captured))}">
          <xsl:if test="self::men">
            <xsl:attribute name="label"><xsl:value-of select="bn:first(../@name, bn:say(../@role))"/></xsl:attribute>
            <xsl:attribute name="tone"><xsl:value-of select="../@role"/></xsl:attribute>
            <xsl:attribute name="strong">true</xsl:attribute>
          </xsl:if>
          <cell><xsl:value-of select="bn:number(@before)"/></cell>
          <cell><xsl:value-of select="bn:number(@fit)"/></cell>
          <cell><xsl:value-of select="bn:number(@wounded)"/></cell>
          <cell><xsl:value-of select="bn:number(@dead)"/></cell>
          <cell><xsl:value-of select="bn:number(@captured)"/></cell>
        </row>
      </xsl:for-each>
    </section>
  </xsl:template>

  <xsl:template match="dice">
    <xsl:variable name="dice" select="die[@sides = 20 or @origin != 'rolled']"/>
    <xsl:variable name="typed"><xsl:apply-templates select="$dice[@origin = 'typed']"/></xsl:variable>
    <xsl:variable name="rerolled"><xsl:apply-templates select="$dice[@origin = 'rerolled']"/></xsl:variable>
    <xsl:choose>
      <xsl:when test="not($dice[@origin != 'rolled'])"><footnote><xsl:value-of select="bn:say('dice-rolled')"/></footnote></xsl:when>
      <xsl:when test="not($dice[@origin != 'typed'])"><footnote><xsl:value-of select="bn:say('dice-all-typed')"/></footnote></xsl:when>
      <xsl:when test="string($typed)"><footnote><xsl:value-of select="bn:say('dice-typed', $typed)"/></footnote></xsl:when>
    </xsl:choose>
    <xsl:if test="string($rerolled)"><footnote><xsl:value-of select="bn:say('dice-rerolled', $rerolled)"/></footnote></xsl:if>
  </xsl:template>

  <xsl:template match="dice-source">
    <xsl:variable name="source" select="."/>
    <footnote><xsl:value-of select="bn:say('dice-source', @turn, @event, @key-hash)"/></footnote>
    <xsl:for-each select="../../side">
      <xsl:variable name="name" select="bn:first(@name, bn:say(@role))"/>
      <xsl:variable name="word" select="string($source/@*[name() = concat(current()/@role, '-word')])"/>
      <footnote>
        <xsl:choose>
          <xsl:when test="$word"><xsl:value-of select="bn:say('dice-word', $name, $word)"/></xsl:when>
          <xsl:otherwise><xsl:value-of select="bn:say('dice-no-word', $name)"/></xsl:otherwise>
        </xsl:choose>
      </footnote>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="die">
    <xsl:if test="position() > 1">; </xsl:if>
    <xsl:value-of select="bn:label(.)"/>
  </xsl:template>

  <!-- Sieges, scouting and disease -->

  <xsl:template match="siege">
    <xsl:variable name="early" select="@news[. = 'fallen' or . = 'captured' or . = 'sacked'] and @months &lt; @months-needed"/>
    <xsl:variable name="news">
      <xsl:choose>
        <xsl:when test="$early and @news = 'fallen'">taken</xsl:when>
        <xsl:otherwise><xsl:value-of select="@news"/></xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <report title="{bn:say('siege-of', ../@place)}" subtitle="{../@date}">
      <story>
        <p>
          <xsl:value-of select="bn:say(concat('siege-', $news), bn:first(@besieger, bn:say('the-besiegers')), ../@place, bn:first(@holder, bn:say('the-defenders')))"/>
          <xsl:if test="@loot"><xsl:value-of select="concat(' ', bn:say('siege-plunder', bn:number(@loot), @currency))"/></xsl:if>
        </p>
      </story>
      <section title="{bn:say('siege-figures')}">
        <row label="{bn:say('castle-level')}" text="{@castle}"/>
        <xsl:if test="@months-needed > 0 and not($early and @months = 0)">
          <row label="{bn:say('time')}" text="{bn:say('out-of', @months, bn:count('months', @months-needed))}"/>
        </xsl:if>
        <xsl:if test="@units">
          <row label="{bn:say('besiegers')}" text="{bn:say('units-needed', bn:count('units', @units), @units-needed)}"/>
        </xsl:if>
        <xsl:if test="@captives"><row label="{bn:say('captives')}" text="{bn:count('men', @captives)}"/></xsl:if>
        <xsl:if test="@loot-die">
          <row label="{bn:say('loot')}" text="{bn:say('loot-rolled', @loot-die, bn:number(@loot-per-pip), bn:number(@loot), @currency)}">
            <xsl:apply-templates select="@loot-die" mode="origin"/>
          </row>
        </xsl:if>
        <xsl:apply-templates select="../@note"/>
      </section>
    </report>
  </xsl:template>

  <xsl:template match="scouting">
    <xsl:variable name="target" select="bn:first(@target, bn:say('the-enemy'))"/>
    <report title="{bn:say('scouting')}">
      <xsl:call-template name="subtitle"/>
      <story>
        <p>
          <xsl:choose>
            <xsl:when test="@outcome != 'report'"><xsl:value-of select="bn:say(concat('scouting-', @outcome), $target)"/></xsl:when>
            <xsl:when test="@low = @high"><xsl:value-of select="bn:say('scouting-exact', $target, bn:number(@low))"/></xsl:when>
            <xsl:otherwise><xsl:value-of select="bn:say('scouting-range', $target, bn:number(@low), bn:number(@high))"/></xsl:otherwise>
          </xsl:choose>
        </p>
      </story>
      <xsl:for-each select="secret">
        <section title="{bn:say('scouting-secret')}">
          <row label="{bn:say('die')}" text="d20 {@die}{bn:plus(@modifier)}"><xsl:apply-templates select="@die" mode="origin"/></row>
          <xsl:if test="../@outcome = 'report'"><row label="{bn:say('accuracy')}" text="{@accuracy-percent}%"/></xsl:if>
          <row label="{bn:say('true-number')}" text="{bn:count('men', @men)}"/>
          <xsl:apply-templates select="../../@note"/>
        </section>
      </xsl:for-each>
    </report>
  </xsl:template>

  <xsl:template match="disease">
    <report title="{bn:say('disease')}">
      <xsl:call-template name="subtitle"/>
      <story>
        <p>
          <xsl:value-of select="concat(bn:say(concat('disease-', @cause), @force), ' ')"/>
          <xsl:if test="@starvation"><xsl:value-of select="concat(bn:say('disease-starving'), ' ')"/></xsl:if>
          <xsl:choose>
            <xsl:when test="@lost > 0"><xsl:value-of select="bn:say('disease-toll', bn:count('men', @lost))"/></xsl:when>
            <xsl:otherwise><xsl:value-of select="bn:say('disease-spared')"/></xsl:otherwise>
          </xsl:choose>
        </p>
      </story>
      <section title="{bn:say('roll')}">
        <xsl:if test="@die and @modifier"><row label="{bn:say('gm-modifier')}" text="{bn:signed(@modifier)}"/></xsl:if>
        <xsl:if test="@die and @starvation"><row label="{bn:say('starvation')}" text="{bn:signed(@starvation)}"/></xsl:if>
        <xsl:for-each select="modifier"><row label="{@reason}" text="{bn:signed(@value)}"/></xsl:for-each>
        <row label="{bn:say('legend-lost')}" text="{bn:say('disease-waived')}">
          <xsl:if test="@die">
            <xsl:attribute name="text">
              <xsl:value-of select="bn:say('disease-rolled', concat(@die, bn:plus(@modifier), bn:plus(@starvation), bn:plus(sum(modifier/@value))), @percent, bn:number(@men), bn:number(@lost))"/>
            </xsl:attribute>
            <xsl:apply-templates select="@die" mode="origin"/>
          </xsl:if>
        </row>
        <xsl:if test="@deserted > 0"><row label="{bn:say('deserted')}" text="{bn:number(@deserted)}"/></xsl:if>
        <xsl:if test="@wounded-die">
          <row label="{bn:say('sick')}" text="{bn:number(@wounded)}" note="{bn:say('wounded-rolled', @wounded-die, @wounded-percent)}"/>
        </xsl:if>
        <xsl:if test="@dead > 0"><row label="{bn:say('dead')}" text="{bn:number(@dead)}"/></xsl:if>
        <xsl:apply-templates select="../@note"/>
      </section>
    </report>
  </xsl:template>

  <xsl:template name="subtitle">
    <xsl:attribute name="subtitle">
      <xsl:for-each select="(../@date | ../@place | @scout)[normalize-space()]">
        <xsl:if test="position() > 1"> · </xsl:if>
        <xsl:value-of select="."/>
      </xsl:for-each>
    </xsl:attribute>
  </xsl:template>

  <xsl:template match="@*" mode="origin">
    <xsl:variable name="origin" select="bn:first(../@*[name() = concat(name(current()), '-origin')], 'typed')"/>
    <xsl:if test="$origin != 'rolled'">
      <xsl:attribute name="note"><xsl:value-of select="bn:say(concat('origin-', $origin))"/></xsl:attribute>
    </xsl:if>
  </xsl:template>

  <xsl:template match="@note">
    <xsl:if test="normalize-space()"><row label="{bn:say('ruling')}" text="{.}"/></xsl:if>
  </xsl:template>
</xsl:stylesheet>
