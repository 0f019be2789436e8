# Rulesets, schemas, stylesheets and the sample are compiled in, so both programs run from anywhere.
data_resources = gnome.compile_resources(
  'data-resources',
  'data.gresource.xml',
  c_name: 'bn_data',
)

# Scripts read the schemas, and a GM copies a stylesheet to change it.
foreach folder : ['rulesets', 'schemas', 'stylesheets']
  install_subdir(folder, install_dir: datadir / 'banneret')
endforeach

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

# For running from the build folder, with GSETTINGS_SCHEMA_DIR.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

icons = meson.project_source_root() / 'ui' / 'icons' / 'scalable' / 'apps'
theme = datadir / 'icons' / 'hicolor'
install_data(icons / app_id + '.svg', install_dir: theme / 'scalable' / 'apps')
install_data(icons / app_id + '-symbolic.svg', install_dir: theme / 'symbolic' / 'apps')

install_data(
  'completion/banneret',
  'completion/banneret-cli',
  install_dir: datadir / 'bash-completion' / 'completions',
)

install_data('completion/banneret-cli.zsh', rename: '_banneret-cli', install_dir: datadir / 'zsh' / 'site-functions')
install_data('completion/banneret-cli.fish', install_dir: datadir / 'fish' / 'vendor_completions.d')

# The last three tools are optional: a machine without them has no desktop to tell.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
