core_sources += files(
  'body_mesh.c',
  'check.c',
  'check_report.c',
  'gcode_check.c',
  'gcode_report.c',
  'intent.c',
  'mesh_trial.c',
  'printed_maze.c',
)
