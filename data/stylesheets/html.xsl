<?xml version="1.0" encoding="UTF-8"?>
<!-- Dresses the document from layout.xsl as one HTML page that needs nothing else. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:bn="urn:banneret:report" exclude-result-prefixes="bn">
  <xsl:output method="html" encoding="UTF-8" doctype-system="about:legacy-compat" indent="yes"/>

  <xsl:template match="document">
    <html lang="{@language}">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
        <title><xsl:value-of select="bn:first(report[last() = 1]/@title, @title)"/></title>
        <style>
:root { color-scheme: light dark; --desk: #e9e1cf; --paper: #fbf7ec; --ink: #2b2419; --faint: #6f6450;
  --rule: #d9ceb4; --field: #efe8d3; --attacker: #a8392b; --defender: #27598c; }
@media screen and (prefers-color-scheme: dark) { :root { --desk: #171512; --paper: #24211c; --ink: #ece4d2;
  --faint: #aca18b; --rule: #453f34; --field: #2e2a23; --attacker: #ee8a78; --defender: #80b3e6; } }
body { margin: 0; padding: 1px; background: var(--desk); color: var(--ink);
  font: 17px/1.5 "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif; overflow-wrap: anywhere; }
article { max-width: 46rem; margin: 2rem auto; padding: 2.5rem clamp(1rem, 5vw, 3rem); background: var(--paper);
  border: 1px solid var(--rule); border-radius: 4px; box-shadow: 0 2px 14px #0002; }
header { text-align: center; padding-bottom: 1rem; border-bottom: 3px double var(--rule); }
h1 { margin: 0; font-size: 2.1rem; line-height: 1.2; font-weight: 600; }
header p { margin: .4rem 0 0; color: var(--faint); font-style: italic; }
h2 { margin: 1.7rem 0 .3rem; font-size: 1.05rem; font-variant: small-caps; letter-spacing: .04em; }
.sections { display: flex; flex-wrap: wrap; column-gap: 2rem; }
section { flex: 1 1 100%; min-width: 0; break-inside: avoid; }
section.attacker, section.defender { flex-basis: 16rem; }
table { width: 100%; border-collapse: collapse; font-size: .95rem; font-variant-numeric: lining-nums tabular-nums; }
th, td { padding: .35rem 0; border-top: 1px solid var(--rule); vertical-align: baseline; font-weight: normal; }
th { text-align: left; padding-right: 1rem; min-width: 6rem; }
td { text-align: right; }
thead th, thead td { border: 0; color: var(--faint); font-size: .85rem; text-align: right; padding-right: 0; min-width: 0; }
thead + tbody td, thead th { white-space: nowrap; padding-left: .5rem; }
thead + tbody tr:not(.strong) th { padding-left: 1rem; }
.strong > * { font-weight: bold; }
small { display: block; color: var(--faint); font-size: .82rem; font-weight: normal; }
.attacker { --side: var(--attacker); }
.defender { --side: var(--defender); }
tr.attacker th, tr.defender th, section.attacker h2, section.defender h2 { color: var(--side); }
footer { margin-top: 1.5rem; color: var(--faint); font-size: .85rem; font-style: italic; text-align: center; }
footer p { margin: .2rem; }
svg { display: block; width: 100%; margin-top: 1.5rem; background: var(--field); border: 1px solid var(--rule);
  border-radius: 4px; font-size: 14px; font-variant-numeric: lining-nums; }
svg text { fill: var(--ink); text-anchor: middle; }
svg .faint { fill: var(--faint); font-size: 12px; }
svg .name { fill: var(--side); font-size: 18px; font-weight: bold; }
svg .big { font-size: 26px; font-weight: bold; }
svg .start { text-anchor: start; }
.standing, .arrow { fill: var(--side, var(--faint)); }
.lost { fill: var(--side, var(--faint)); fill-opacity: .13; stroke: var(--side, var(--faint)); stroke-dasharray: 3 2; }
.outline { fill: none; stroke: var(--side, var(--faint)); stroke-width: 1.5; }
.front { stroke: var(--rule); stroke-width: 2; stroke-dasharray: 2 6; }
@media print { body { background: none; } article { margin: 0 auto; border: 0; box-shadow: none; break-after: page; } }
        </style>
      </head>
      <body><xsl:apply-templates select="report"/></body>
    </html>
  </xsl:template>

  <xsl:template match="report">
    <article>
      <header>
        <h1><xsl:value-of select="@title"/></h1>
        <p><xsl:value-of select="@subtitle"/></p>
      </header>
      <xsl:copy-of select="story/p"/>
      <xsl:apply-templates select="diagram"/>
      <div class="sections"><xsl:apply-templates select="section"/></div>
      <xsl:if test="footnote">
        <footer><xsl:for-each select="footnote"><p><xsl:value-of select="."/></p></xsl:for-each></footer>
      </xsl:if>
    </article>
  </xsl:template>

  <xsl:template match="section">
    <section class="{@tone}">
      <h2><xsl:value-of select="@title"/></h2>
      <table>
        <xsl:if test="column">
          <thead>
            <tr><td/><xsl:for-each select="column"><th scope="col"><xsl:value-of select="."/></th></xsl:for-each></tr>
          </thead>
        </xsl:if>
        <tbody><xsl:apply-templates select="row"/></tbody>
      </table>
    </section>
  </xsl:template>

  <xsl:template match="row">
    <tr>
      <xsl:attribute name="class"><xsl:value-of select="@tone"/><xsl:if test="@strong"> strong</xsl:if></xsl:attribute>
      <th scope="row"><xsl:value-of select="@label"/></th>
      <xsl:for-each select="cell"><td><xsl:value-of select="."/></td></xsl:for-each>
      <xsl:if test="not(cell)">
        <td><xsl:value-of select="@text"/><xsl:if test="@note"><small><xsl:value-of select="@note"/></small></xsl:if></td>
      </xsl:if>
    </tr>
  </xsl:template>

  <!-- The flanks diagram. The attacker stands below the front at y = 0, and the defender above. -->

  <xsl:template match="diagram[@system = 'flanks']">
    <svg viewBox="0 -200 720 424" role="img">
      <title><xsl:value-of select="bn:say('diagram')"/></title>
      <line class="front" x1="20" x2="700" y1="0" y2="0"/>
      <xsl:for-each select="side">
        <xsl:variable name="way" select="3 - 2 * position()"/>
        <g class="{@role}">
          <text class="name" x="360" y="{$way * 174 + 6}"><xsl:apply-templates select="@name"/></text>
          <xsl:if test="@rearguard">
            <text class="faint" x="360" y="{$way * 153 + 4}"><xsl:value-of select="bn:say('rearguard', bn:count('men', @rearguard))"/></text>
          </xsl:if>
          <xsl:if test="@castle">
            <path class="outline" transform="translate(30 {$way * 22}) scale(1 {$way})">
              <xsl:attribute name="d">M0 6<xsl:call-template name="battlements"/></xsl:attribute>
            </path>
          </xsl:if>
          <xsl:apply-templates select="section" mode="draw"><xsl:with-param name="way" select="$way"/></xsl:apply-templates>
        </g>
      </xsl:for-each>
      <xsl:call-template name="legend"><xsl:with-param name="y" select="208"/></xsl:call-template>
    </svg>
  </xsl:template>

  <xsl:template name="battlements">
    <xsl:param name="left" select="33"/>
    <xsl:text>h5v-6h10v6h5</xsl:text>
    <xsl:if test="$left > 1">
      <xsl:call-template name="battlements"><xsl:with-param name="left" select="$left - 1"/></xsl:call-template>
    </xsl:if>
  </xsl:template>

  <!-- A block is as wide as its men are many, and its front ranks are those lost. -->
  <xsl:template match="section" mode="draw">
    <xsl:param name="way"/>
    <xsl:variable name="largest" select="../../side/section[not(../../side/section/@men > @men)]/@men"/>
    <g transform="translate({360 + $way * (position() - 2) * 228} 0)">
      <xsl:if test="@men > 0">
        <xsl:variable name="half" select="round(4 + 96 * @men div $largest)"/>
        <xsl:variable name="lost" select="round(52 * @lost div @men)"/>
        <g transform="scale(1 {$way})">
          <rect class="lost" x="{-$half}" y="34" width="{2 * $half}" height="{$lost}"/>
          <rect class="standing" x="{-$half}" y="{34 + $lost}" width="{2 * $half}" height="{52 - $lost}"/>
          <xsl:if test="@winner = ../@role"><path class="arrow" d="M-7 30v-26h-11l18 -22l18 22h-11v26z"/></xsl:if>
        </g>
        <text x="{$way * 62}" y="{$way * 10 + 4}" class="faint"><xsl:value-of select="bn:number(@score)"/></text>
      </xsl:if>
      <text y="{$way * 104 + 5}">
        <xsl:value-of select="concat(bn:say(@at), ' · ', bn:number(@men))"/>
        <xsl:if test="@lost > 0"><tspan class="faint"><xsl:value-of select="concat(' −', bn:number(@lost))"/></tspan></xsl:if>
      </text>
      <text class="faint" y="{$way * 123 + 4}">
        <xsl:for-each select="term[@kind = 'rank'][@name]">
          <xsl:if test="position() &lt; 3">
            <xsl:if test="position() = 2">, </xsl:if>
            <xsl:apply-templates select="@name"><xsl:with-param name="room" select="16 + 16 * (last() = 1)"/></xsl:apply-templates>
          </xsl:if>
          <xsl:if test="position() = 3">, …</xsl:if>
        </xsl:for-each>
      </text>
    </g>
  </xsl:template>

  <!-- The ratings diagram: a row of counters for each kind of unit, either side of the die. -->

  <xsl:template match="diagram">
    <xsl:variable name="rows" select="count(side[not(count(../side[1]/pool) > count(pool) or count(../side[2]/pool) > count(pool))][1]/pool)"/>
    <xsl:variable name="height" select="130 + 46 * ($rows + ($rows &lt; 2) + ($rows &lt; 1))"/>
    <svg viewBox="0 0 720 {$height}" role="img">
      <title><xsl:value-of select="bn:say('diagram')"/></title>
      <xsl:for-each select="side">
        <g class="{@role}" transform="translate({(position() - 1) * 412 + 24} 0)">
          <text class="name start" y="38"><xsl:apply-templates select="@name"><xsl:with-param name="room" select="24"/></xsl:apply-templates></text>
          <text class="start" y="60">
            <xsl:value-of select="concat(bn:say('rating'), ' ', bn:number(@rating))"/>
            <xsl:if test="@castle"><xsl:value-of select="concat(' · ', bn:say('castle-level'), ' ', @castle)"/></xsl:if>
          </text>
          <xsl:apply-templates select="pool"/>
        </g>
      </xsl:for-each>
      <g transform="translate(360 70)" class="{@winner}">
        <path class="outline" d="M0 -36l31 18v36l-31 18l-31 -18v-36z"/>
        <text class="big" y="9"><xsl:value-of select="@die"/></text>
        <text y="58"><xsl:value-of select="concat(bn:say('total'), ' ', bn:number(@total))"/></text>
        <xsl:if test="@winner != 'none'">
          <path class="arrow" transform="scale({1 - 2 * (@winner = 'defender')} 1)" d="M-26 80h28v-11l24 18l-24 18v-11h-28z"/>
        </xsl:if>
      </g>
      <xsl:call-template name="legend"><xsl:with-param name="y" select="$height - 16"/></xsl:call-template>
    </svg>
  </xsl:template>

  <xsl:template match="pool">
    <xsl:variable name="largest" select="../../side/pool[not(../../side/pool/@units > @units)]/@units"/>
    <g transform="translate(0 {46 * position() + 44})">
      <text class="faint start">
        <xsl:apply-templates select="@label"><xsl:with-param name="room" select="28"/></xsl:apply-templates>
        <xsl:value-of select="concat(' · ', bn:say('out-of', bn:number(@remaining), bn:number(@units)))"/>
      </text>
      <xsl:choose>
        <xsl:when test="$largest > 40">
          <rect class="lost" y="6" height="18" width="{260 * @units div $largest}"/>
          <rect class="standing" y="6" height="18" width="{260 * @remaining div $largest}"/>
        </xsl:when>
        <xsl:otherwise>
          <xsl:call-template name="counters">
            <xsl:with-param name="pitch" select="260 div ($largest + (12 - $largest) * ($largest &lt; 12))"/>
          </xsl:call-template>
        </xsl:otherwise>
      </xsl:choose>
    </g>
  </xsl:template>

  <xsl:template name="counters">
    <xsl:param name="pitch"/>
    <xsl:param name="i" select="0"/>
    <xsl:if test="$i &lt; @units">
      <rect class="lost" x="{round($i * $pitch)}" y="6" width="{round($pitch * 0.8)}" height="18" rx="2">
        <xsl:if test="$i &lt; @remaining"><xsl:attribute name="class">standing</xsl:attribute></xsl:if>
      </rect>
      <xsl:call-template name="counters">
        <xsl:with-param name="pitch" select="$pitch"/>
        <xsl:with-param name="i" select="$i + 1"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>

  <xsl:template name="legend">
    <xsl:param name="y"/>
    <g transform="translate(24 {$y})">
      <rect class="standing" y="-10" width="16" height="12"/>
      <text class="faint start" x="22"><xsl:value-of select="bn:say('legend-standing')"/></text>
      <rect class="lost" x="130" y="-10" width="16" height="12"/>
      <text class="faint start" x="152"><xsl:value-of select="bn:say('legend-lost')"/></text>
    </g>
  </xsl:template>

  <!-- SVG text does not wrap. -->
  <xsl:template match="@*">
    <xsl:param name="room" select="60"/>
    <xsl:value-of select="substring(., 1, $room)"/>
    <xsl:if test="string-length() > $room">…</xsl:if>
  </xsl:template>
</xsl:stylesheet>
