xml_sources = files(
  'battle-names.c',
  'battle-reader.c',
  'battle-writer.c',
  'battle-xml.c',
  'escape.c',
  'event-report.c',
  'fingerprint.c',
  'flanks-xml.c',
  'ratings-xml.c',
  'reader.c',
  'render.c',
  'report-split.c',
  'report-strings.c',
  'report-writer.c',
  'report.c',
  'ruleset-xml.c',
  'system-xml.c',
  'writer.c',
  'xslt-functions.c',
)

xml_needs = [rules_dep, libxml, libxslt, libexslt]
xml_dep = declare_dependency(
  link_with: static_library(
    'bn-xml',
    xml_sources,
    dependencies: xml_needs,
  ),
  dependencies: xml_needs,
)
