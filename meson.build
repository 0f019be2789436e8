project(
  'banneret',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  # Meson 1.0 knows C23 only by its draft name.
  default_options: ['c_std=gnu2x', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

minimum_compiler_versions = {'gcc': '16', 'clang': '22'}
if not (cc.get_id() in minimum_compiler_versions
  and cc.version().version_compare('>= ' + minimum_compiler_versions[cc.get_id()]))
  error(
    'Banneret needs GCC 16 or later, or Clang 22 or later, but the C compiler is @0@ @1@. Set CC to a supported compiler.'.format(
      cc.get_id(),
      cc.version(),
    ),
  )
endif

app_id = 'org.banneret.Banneret'
datadir = get_option('datadir')

config = configuration_data()
config.set_quoted('BN_APP_ID', app_id)
config.set_quoted('BN_VERSION', meson.project_version())
config.set_quoted('BN_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

# Pinning both ends lets one source build without warnings on Debian 12 and on current GNOME.
add_project_arguments(
  '-DGETTEXT_PACKAGE="banneret"',
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="banneret"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGEOS_USE_ONLY_R_API',
  '-DSQLITE_ENABLE_SESSION',
  '-DSQLITE_ENABLE_PREUPDATE_HOOK',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

libm = cc.find_library('m', required: false)
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
libxslt = dependency('libxslt', include_type: 'system')
libexslt = dependency('libexslt', include_type: 'system')
geos = dependency('geos', version: '>= 3.11', include_type: 'system')
sqlite = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
pango = dependency('pango', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
yajl = dependency('yajl', include_type: 'system')
md4c = dependency('md4c', include_type: 'system')
libcsv = cc.find_library('csv', has_headers: 'csv.h')
libzip = dependency('libzip', include_type: 'system')
xlsxwriter = dependency('xlsxwriter', include_type: 'system')
gmp = dependency('gmp', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

includes = include_directories('.', 'src')

subdir('data')
subdir('ui')
subdir('po')

# Each layer may include only those before it; tests/test_layers.py holds them to that.
subdir('src/base')
subdir('src/rules')
subdir('src/xml')
subdir('src/geo')
subdir('src/store')
subdir('src/campaign')
subdir('src/paint')
subdir('src/exchange')
subdir('src/commands')
subdir('src/turn')
subdir('src/cli')
subdir('src/app')
subdir('data/man')

install_data('LICENSE', install_dir: datadir / 'licenses' / 'banneret')

subdir('tests')
subdir('tests/install')
subdir('tests/fuzz')

# What ./dev run and the Python tests need.
alias_target('programs', app, cli, translations[0], compiled_schemas, batch_server, fork_server)
