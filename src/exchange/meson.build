exchange_sources = files(
  'maps/azgaar-armies.c',
  'maps/azgaar.c',
  'maps/cells.c',
  'maps/features.c',
  'maps/founding.c',
  'maps/generate.c',
  'maps/geojson.c',
  'maps/json.c',
  'maps/maps.c',
  'maps/names.c',
  'maps/placing.c',
  'sample.c',
)

exchange_needs = [paint_dep, yajl, libcsv]
exchange_dep = declare_dependency(
  link_with: static_library(
    'bn-exchange',
    exchange_sources,
    dependencies: exchange_needs,
  ),
  dependencies: exchange_needs,
)
