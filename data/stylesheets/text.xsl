<?xml version="1.0" encoding="UTF-8"?>
<!-- Dresses the document from layout.xsl as plain text. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:bn="urn:banneret:report" exclude-result-prefixes="bn">
  <xsl:output method="text" encoding="UTF-8"/>

  <xsl:template match="report">
    <xsl:if test="position() > 1"><xsl:text>&#10;* * *&#10;&#10;</xsl:text></xsl:if>
    <xsl:value-of select="concat(normalize-space(@title), '&#10;')"/>
    <xsl:if test="normalize-space(@subtitle)">
      <xsl:value-of select="concat(normalize-space(@subtitle), '&#10;')"/>
    </xsl:if>
    <xsl:apply-templates select="story/p | section | footnote"/>
  </xsl:template>

  <xsl:template match="p">
    <xsl:value-of select="concat('&#10;', normalize-space(.), '&#10;')"/>
  </xsl:template>

  <xsl:template match="section">
    <xsl:value-of select="concat('&#10;', normalize-space(@title), '&#10;')"/>
    <xsl:apply-templates select="row"/>
  </xsl:template>

  <xsl:template match="row">
    <xsl:value-of select="concat('  ', normalize-space(@label), ': ')"/>
    <xsl:value-of select="normalize-space(@text)"/>
    <xsl:if test="normalize-space(@note)">
      <xsl:value-of select="concat('&#10;      ', normalize-space(@note))"/>
    </xsl:if>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="footnote">
    <xsl:value-of select="concat('&#10;', normalize-space(.), '&#10;')"/>
  </xsl:template>
</xsl:stylesheet>
