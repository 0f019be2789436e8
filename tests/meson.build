support_sources = files(
  'support/battles.c',
  'support/fixture.c',
  'support/land.c',
  'support/orders.c',
  'support/war.c',
  'support/worlds.c',
)

unit_tests = [
  'base/test-money.c',
  'base/test-text.c',
  'campaign/test-armies.c',
  'campaign/test-battle.c',
  'campaign/test-computed-fields.c',
  'campaign/test-corrections.c',
  'campaign/test-draft-commands.c',
  'campaign/test-edit.c',
  'campaign/test-garrisons.c',
  'campaign/test-history.c',
  'campaign/test-kingdoms.c',
  'campaign/test-land.c',
  'campaign/test-long-war.c',
  'campaign/test-money-limits.c',
  'campaign/test-own-fields.c',
  'campaign/test-raids.c',
  'campaign/test-seasons.c',
  'campaign/test-siege-units.c',
  'campaign/test-sieges.c',
  'campaign/test-standing-orders.c',
  'campaign/test-time.c',
  'campaign/test-turn-dice.c',
  'commands/test-command-line.c',
  'commands/test-records.c',
  'commands/test-specs.c',
  'exchange/test-azgaar.c',
  'exchange/test-generate.c',
  'exchange/test-geojson.c',
  'exchange/test-leap-calendars.c',
  'exchange/test-noninterference.c',
  'exchange/test-packet-staging.c',
  'exchange/test-sample.c',
  'exchange/test-secrets.c',
  'exchange/test-world.c',
  'geo/test-faces.c',
  'geo/test-sea.c',
  'geo/test-shapes.c',
  'paint/test-arms.c',
  'paint/test-dense-maps.c',
  'paint/test-picture.c',
  'paint/test-scene.c',
  'rules/test-calendar.c',
  'rules/test-cases.c',
  'rules/test-formula.c',
  'rules/test-odds.c',
  'rules/test-tables.c',
  'rules/test-war.c',
  'store/test-faults.c',
  'store/test-file.c',
  'store/test-upgrade.c',
  'turn/test-order-corpus.c',
  'turn/test-order-reader.c',
  'xml/test-battle.c',
  'xml/test-render.c',
  'xml/test-report-versions.c',
  'xml/test-ruleset.c',
]

script_tests = [
  'bench/bench_cli.py',
  'bench/bench_map_import.py',
  'bench/bench_tables.py',
  'bench/bench_window.py',
  'bench/bench_workbooks.py',
  'cli/test_arms.py',
  'cli/test_audiences.py',
  'cli/test_azgaar_update.py',
  'cli/test_battles.py',
  'cli/test_calendars.py',
  'cli/test_corrections.py',
  'cli/test_dice.py',
  'cli/test_dispatches.py',
  'cli/test_domain_rules.py',
  'cli/test_file_types.py',
  'cli/test_formulas.py',
  'cli/test_frame.py',
  'cli/test_garrisons.py',
  'cli/test_geojson.py',
  'cli/test_limits.py',
  'cli/test_locale.py',
  'cli/test_logistics.py',
  'cli/test_modifiers.py',
  'cli/test_money.py',
  'cli/test_movement.py',
  'cli/test_own_fields.py',
  'cli/test_players.py',
  'cli/test_presets.py',
  'cli/test_procedures.py',
  'cli/test_random_tables.py',
  'cli/test_relations.py',
  'cli/test_roads.py',
  'cli/test_standing_orders.py',
  'cli/test_table_imports.py',
  'cli/test_tables.py',
  'cli/test_turn.py',
  'cli/test_units.py',
  'cli/test_war.py',
  'cli/test_workbooks.py',
  'cli/test_world.py',
  'commands/test_completion.py',
  'data/test_desktop.py',
  'gui/test_arms.py',
  'gui/test_audiences.py',
  'gui/test_backups.py',
  'gui/test_battle.py',
  'gui/test_battle_later.py',
  'gui/test_dispatches.py',
  'gui/test_domain_game.py',
  'gui/test_domain_year.py',
  'gui/test_exchange.py',
  'gui/test_german.py',
  'gui/test_history.py',
  'gui/test_house_rules.py',
  'gui/test_import_mapping.py',
  'gui/test_keyboard.py',
  'gui/test_kingdoms.py',
  'gui/test_layout.py',
  'gui/test_logistics.py',
  'gui/test_manual.py',
  'gui/test_map.py',
  'gui/test_map_editing.py',
  'gui/test_map_import.py',
  'gui/test_modifiers.py',
  'gui/test_names.py',
  'gui/test_own_fields.py',
  'gui/test_placement.py',
  'gui/test_players.py',
  'gui/test_procedures.py',
  'gui/test_random.py',
  'gui/test_random_leaks.py',
  'gui/test_records.py',
  'gui/test_standing_orders.py',
  'gui/test_turn.py',
  'gui/test_war.py',
  'gui/test_war_orders.py',
  'gui/test_welcome.py',
  'gui/test_workbooks.py',
  'page/test_player_page.py',
  'store/test_formats.py',
  'store/test_name_limit.py',
  'store/test_read_only.py',
  'store/test_recovery.py',
  'test_layers.py',
  'test_translations.py',
]

benchmarks = [
  'bench/bench-commands.c',
  'bench/bench-dispatches.c',
  'bench/bench-formulas.c',
  'bench/bench-odds.c',
  'bench/bench-orders.c',
  'bench/bench-paint.c',
  'bench/bench-procedures.c',
  'bench/bench-sea.c',
]

fork_server = shared_module('fork-server', 'cli/fork-server.c', dependencies: gio, build_by_default: false)
batch_server = shared_module(
  'batch-server',
  ['gui/batch-server.c', 'gui/atspi-compat.c'],
  dependencies: adwaita,
  build_by_default: false,
)

test_variables = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'BANNERET': app.full_path(),
  'BANNERET_CLI': cli.full_path(),
  'BANNERET_TEST_BATCH_SERVER': batch_server.full_path(),
  'BANNERET_TEST_FORK_SERVER': fork_server.full_path(),
}
test_env = environment(test_variables)

# In seconds. It only ends a hang, so it allows for a slow machine.
test_timeout = 3600

# The slowest tests start first, so that none runs alone at the end. A test's entry overrides its suite's.
test_priorities = {
  'gui-war': 4,
  'gui-battle': 3,
  'gui-battle-later': 3,
  'gui-records': 3,
  'gui-war-orders': 3,
  'gui': 2,
  'campaign-long-war': 2,
  'fuzz-campaign': 2,
  'store-faults': 2,
  'store-recovery': 2,
  'cli': 1,
}

support_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    support_sources,
    include_directories: '.',
    dependencies: turn_dep,
    build_by_default: false,
  ),
  include_directories: '.',
  dependencies: turn_dep,
)

fs = import('fs')

foreach source : unit_tests + benchmarks
  suite = source.split('/')[0]
  name = suite + '-' + fs.stem(source).replace('test-', '').replace('bench-', '')
  program = executable(name, source, dependencies: support_dep, build_by_default: false)
  if source in benchmarks
    benchmark(name, program, env: test_env, depends: cli, timeout: 0, verbose: true)
  else
    test(
      name,
      program,
      env: test_env,
      depends: suite == 'commands' ? [cli] : [],
      suite: suite,
      protocol: 'tap',
      priority: test_priorities.get(name, test_priorities.get(suite, 0)),
      timeout: test_timeout,
    )
  endif
  if name == 'store-faults'
    test(
      'soak-store-faults',
      program,
      args: ['-m', 'thorough', '-p', '/faults/kills'],
      env: test_env,
      suite: 'soak',
      protocol: 'tap',
      priority: 5,
      timeout: test_timeout,
    )
  endif
endforeach

# The distribution's own Python, since that is where its D-Bus bindings are installed.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

foreach script : script_tests
  suite = script.contains('/') ? script.split('/')[0] : 'project'
  name = suite + '-' + fs.stem(script).replace('test_', '').replace('bench_', '').replace('_', '-')
  if suite == 'bench'
    benchmark(name, python, args: files(script), env: test_env, depends: [app, cli, fork_server], timeout: 0, verbose: true)
  else
    # CI omits the suite `scripted` under the sanitizers.
    is_scripted = suite == 'gui' and not name.startswith('gui-random')
    test(
      name,
      python,
      args: files(script),
      env: test_env,
      depends: suite == 'gui' ? [app, cli, batch_server, fork_server] : [cli, fork_server],
      suite: is_scripted ? [suite, 'scripted'] : [suite],
      priority: test_priorities.get(name, test_priorities.get(suite, 0)),
      timeout: test_timeout,
    )
  endif
endforeach

# The suite `soak` runs the random tests at full length. `./dev test` omits it.
test(
  'soak-gui-random',
  python,
  args: files('gui/test_random.py'),
  env: test_variables + {'BANNERET_TEST_ACTIONS': '2000'},
  depends: [app, cli, batch_server, fork_server],
  suite: 'soak',
  priority: 5,
  timeout: test_timeout,
)

# What bench/bench_window.py needs beside the window.
shared_module('probe', 'bench/probe.c', dependencies: adwaita, build_by_default: false)
executable('empty-window', 'bench/empty-window.c', dependencies: adwaita, build_by_default: false)
