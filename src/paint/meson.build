paint_sources = files(
  'arms.c',
  'banners.c',
  'base-map-borders.c',
  'base-map.c',
  'canvas.c',
  'castles.c',
  'export.c',
  'land-mask.c',
  'layout-armies.c',
  'layout-castles.c',
  'layout-names.c',
  'layout-realms.c',
  'layout.c',
  'legend.c',
  'map-image.c',
  'paint.c',
  'palette.c',
  'passages.c',
  'regions.c',
  'scene-snapshots.c',
  'scene.c',
  'snapshots.c',
  'svg.c',
  'terrain-symbols.c',
  'terrain.c',
  'text-cache.c',
)

librsvg = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
paint_needs = [campaign_dep, pangocairo, pixbuf, librsvg]
paint_dep = declare_dependency(
  link_with: static_library(
    'bn-paint',
    paint_sources,
    dependencies: paint_needs,
  ),
  dependencies: paint_needs,
)
