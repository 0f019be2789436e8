cli_sources = files(
  'battle.c',
  'campaign.c',
  'cli.c',
  'completion.c',
  'exchange.c',
  'formula.c',
  'interrupt.c',
  'main.c',
  'players.c',
  'reference.c',
  'registry-adapter.c',
  'synopsis.c',
)

cli = executable('banneret-cli', cli_sources, dependencies: turn_dep, install: true)
