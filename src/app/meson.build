app_sources = files(
  'main.c',
  'map/map-page.c',
)

app = executable(
  'banneret',
  app_sources,
  ui_resources,
  dependencies: [exchange_dep, adwaita],
  install: true,
)
