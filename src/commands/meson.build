commands_sources = files(
  'agenda-text.c',
  'army-specs.c',
  'availability.c',
  'battle-specs.c',
  'character-specs.c',
  'county-specs.c',
  'invocation-text.c',
  'invocation.c',
  'map-rules.c',
  'movement-specs.c',
  'point-arguments.c',
  'realm-specs.c',
  'record-fields.c',
  'record-specs.c',
  'registry.c',
  'roll-specs.c',
  'settlement-specs.c',
  'siege-specs.c',
  'spec.c',
  'time-specs.c',
)

commands_dep = declare_dependency(
  link_with: static_library('bn-commands', commands_sources, dependencies: exchange_dep),
  dependencies: exchange_dep,
)
