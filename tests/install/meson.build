# Apart from the other scripts, since it needs everything that is installed to be built first.
test(
  'install-prefix',
  python,
  args: [
    files('installed.py'),
    find_program('meson', required: false, disabler: true).full_path(),
    meson.project_build_root(),
    get_option('prefix') / get_option('bindir'),
    get_option('prefix') / datadir,
  ],
  env: test_env,
  depends: [app, cli, batch_server, fork_server, translations[0], desktop_file, metainfo_file, cli_man_page],
  suite: 'install',
  timeout: test_timeout,
)
