rules_sources = files(
  'aftermath.c',
  'battle.c',
  'check.c',
  'council.c',
  'deployment.c',
  'dice.c',
  'flanks.c',
  'odds.c',
  'ratings.c',
  'resolver.c',
  'ruleset-fields.c',
  'ruleset-tables.c',
  'ruleset.c',
  'share.c',
  'spread.c',
  'tally.c',
  'terms.c',
  'units.c',
  'vocabulary.c',
  'war/attrition.c',
  'war/calendar.c',
  'war/dates.c',
  'war/fortress.c',
  'war/scouts.c',
  'war/travel.c',
  'what-if.c',
)

rules_needs = [base_dep]
rules_dep = declare_dependency(
  link_with: static_library(
    'bn-rules',
    rules_sources,
    dependencies: rules_needs,
  ),
  dependencies: rules_needs,
)
