cura_plugin = [
  '__init__.py',
  'colour_change.py',
  'dialog.py',
  'extension.py',
  'fields.py',
  'files.py',
  'form.py',
  'maker.py',
  'maze_file.py',
  'notices.py',
  'options.py',
  'placement.py',
  'plate.py',
  'plugin.json',
  'preview.py',
  'print_settings.py',
  'printer.py',
  'program.py',
  'qt.py',
  'recipes.py',
  'remarks.py',
  'selection.py',
  'showcase.py',
  'slice_watcher.py',
  'store.py',
  'tasks.py',
  'verdict.py',
  'widgets.py',
]

cura_plugin_files = []
foreach name : cura_plugin
  embedded += 'plugins/cura/Mazesmith' / name
  cura_plugin_files += files('Mazesmith' / name)
endforeach

cura_data = get_option('datadir') / 'mazesmith' / 'plugins' / 'cura'
install_data(cura_plugin_files, install_dir: cura_data / 'Mazesmith')

cura_bundle = [find_program('python3', native: true), files('bundle.py')]
custom_target('Mazesmith.curapackage',
  input: cura_plugin_files + files('../../LICENSE'),
  output: 'Mazesmith.curapackage',
  command: [cura_bundle, 'package', '@OUTPUT@', '@INPUT@'],
  build_by_default: true,
  install: true,
  install_dir: cura_data)
