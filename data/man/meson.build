install_man('banneret.1')

cli_man_page = custom_target(
  'banneret-cli.1',
  input: 'banneret-cli.1.in',
  output: 'banneret-cli.1',
  command: [find_program('describe_commands.py'), cli, '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
