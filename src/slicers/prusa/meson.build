core_sources += files(
  'config.c',
  'gcode.c',
  'installation.c',
  'project.c',
  'prusa.c',
  'saved.c',
)
