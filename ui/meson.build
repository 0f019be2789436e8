ui_resources = [
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'bn_ui'),
  gnome.compile_resources('docs-resources', 'docs.gresource.xml', c_name: 'bn_docs', source_dir: '../docs'),
]
