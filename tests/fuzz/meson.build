fuzz_targets = [
  'azgaar',
  'battle',
  'calendar',
  'campaign',
  'formula',
  'geojson',
  'past',
  'polygon',
  'post',
  'preset',
  'random-table',
  'render',
  'report',
  'ruleset',
  'table',
  'typed',
  'workbook',
  'world',
]

fuzz_dep = declare_dependency(
  link_with: static_library(
    'fuzz-support',
    'fuzz.c',
    'mutate.c',
    'world.c',
    dependencies: support_dep,
    build_by_default: false,
  ),
  dependencies: support_dep,
)

# Without libFuzzer, each target is a test of its seeds and of what fuzzing once found.
foreach name : fuzz_targets
  program = executable(
    'fuzz-' + name,
    'fuzz-' + name + '.c',
    get_option('fuzz') ? 'libfuzzer.c' : 'replay.c',
    dependencies: fuzz_dep,
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
    build_by_default: false,
  )
  if not get_option('fuzz')
    # CI omits the suite `soak` under the sanitizers, so there the quick test has every seed.
    mode = get_option('b_sanitize') == 'none' ? 'quick' : 'thorough'
    test(
      'fuzz-' + name,
      program,
      args: ['-m', mode, name],
      env: test_env,
      suite: 'fuzz',
      protocol: 'tap',
      priority: test_priorities.get('fuzz-' + name, 0),
      timeout: test_timeout,
    )
    if mode == 'quick'
      test(
        'soak-fuzz-' + name,
        program,
        args: ['-m', 'thorough', '-p', '/seeds', name],
        env: test_env,
        suite: 'soak',
        protocol: 'tap',
        timeout: test_timeout,
      )
    endif
  endif
endforeach
