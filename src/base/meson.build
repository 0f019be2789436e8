base_sources = files(
  'data.c',
  'error.c',
  'file.c',
  'i18n.c',
  'job.c',
  'money.c',
  'text.c',
)

base_needs = [declare_dependency(include_directories: includes), gio, libm]
base_dep = declare_dependency(
  link_with: static_library(
    'bn-base',
    base_sources,
    data_resources,
    dependencies: base_needs,
  ),
  dependencies: base_needs,
)
