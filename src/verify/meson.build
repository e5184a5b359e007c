core_sources += files(
  'ball.c',
  'blueprint.c',
  'find_copy.c',
  'flood.c',
  'mesh_fit.c',
  'mesh_tree.c',
  'roll.c',
  'slide.c',
  'soundness.c',
  'verdict.c',
)
