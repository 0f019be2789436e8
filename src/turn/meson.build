turn_sources = files(
  'core/turn-specs.c',
  'dispatch/composer.c',
  'dispatch/dispatch-specs.c',
  'dispatch/document.c',
  'dispatch/html.c',
  'dispatch/letters.c',
  'dispatch/news.c',
  'dispatch/own-fields.c',
  'dispatch/packets.c',
  'dispatch/page-markers.c',
  'dispatch/page-markup.c',
  'dispatch/page-shapes.c',
  'dispatch/pdf.c',
  'dispatch/sent.c',
  'dispatch/statement.c',
  'dispatch/text-formats.c',
  'reader/authority.c',
  'spec-tables.c',
)

turn_dep = declare_dependency(
  link_with: static_library('bn-turn', turn_sources, dependencies: commands_dep),
  dependencies: commands_dep,
)
