# Locations without line numbers, so that the files change only when a string does.
translations = i18n.gettext(
  'banneret',
  preset: 'glib',
  args: ['--keyword=bn_plural:1,2', '--add-location=file'],
)
