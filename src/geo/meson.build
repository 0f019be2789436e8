geo_sources = files(
  'borders.c',
  'coast-tree.c',
  'coverage.c',
  'curves.c',
  'faces.c',
  'gap-repair.c',
  'geos.c',
  'heightmap.c',
  'index.c',
  'noding.c',
  'partition.c',
  'polygon.c',
  'projection.c',
  'reshape.c',
  'sea-search.c',
  'sea-track.c',
  'sea.c',
)

geo_needs = [base_dep, geos]
geo_dep = declare_dependency(
  link_with: static_library(
    'bn-geo',
    geo_sources,
    dependencies: geo_needs,
  ),
  dependencies: geo_needs,
)
