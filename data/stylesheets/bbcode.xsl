<?xml version="1.0" encoding="UTF-8"?>
<!-- Dresses the document from layout.xsl as BBCode, with only the tags that all forums have. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:bn="urn:banneret:report" exclude-result-prefixes="bn">
  <xsl:output method="text" encoding="UTF-8"/>

  <xsl:template match="report">
    <xsl:if test="position() > 1"><xsl:text>&#10;&#10;</xsl:text></xsl:if>
    <xsl:value-of select="concat('[b][u]', bn:bbcode(normalize-space(@title)), '[/u][/b]&#10;')"/>
    <xsl:if test="normalize-space(@subtitle)">
      <xsl:value-of select="concat('[i]', bn:bbcode(normalize-space(@subtitle)), '[/i]&#10;')"/>
    </xsl:if>
    <xsl:apply-templates select="story/p | section | footnote"/>
  </xsl:template>

  <xsl:template match="p">
    <xsl:value-of select="concat('&#10;', bn:bbcode(normalize-space(.)), '&#10;')"/>
  </xsl:template>

  <xsl:template match="section">
    <xsl:value-of select="concat('&#10;[b]', bn:bbcode(normalize-space(@title)), '[/b]&#10;[list]&#10;')"/>
    <xsl:apply-templates select="row"/>
    <xsl:text>[/list]&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="row">
    <xsl:value-of select="concat('[*]', bn:bbcode(normalize-space(@label)), ': ')"/>
    <xsl:choose>
      <xsl:when test="@strong and not(cell)"><xsl:value-of select="concat('[b]', bn:bbcode(normalize-space(@text)), '[/b]')"/></xsl:when>
      <xsl:otherwise><xsl:value-of select="bn:bbcode(normalize-space(@text))"/></xsl:otherwise>
    </xsl:choose>
    <xsl:if test="normalize-space(@note)">
      <xsl:value-of select="concat('&#10;[i]', bn:bbcode(normalize-space(@note)), '[/i]')"/>
    </xsl:if>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="footnote">
    <xsl:value-of select="concat('&#10;[i]', bn:bbcode(normalize-space(.)), '[/i]&#10;')"/>
  </xsl:template>
</xsl:stylesheet>
