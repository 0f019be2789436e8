store_sources = files(
  'backup-contents.c',
  'backup-thinning.c',
  'backup.c',
  'cache.c',
  'changes.c',
  'check.c',
  'copy.c',
  'format.c',
  'kinds.c',
  'query.c',
  'read.c',
  'record.c',
  'records/battle.c',
  'records/imports.c',
  'records/land.c',
  'records/logs.c',
  'records/past.c',
  'records/war.c',
  'records/world.c',
  'refresh.c',
  'rows.c',
  'schema.c',
  'sql.c',
  'store.c',
  'table.c',
  'transaction.c',
  'undo.c',
)

store_needs = [rules_dep, sqlite]
store_dep = declare_dependency(
  link_with: static_library(
    'bn-store',
    store_sources,
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
