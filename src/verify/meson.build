core_sources += files(
  'ball.c',
  'blueprint.c',
  'flood.c',
  'roll.c',
  'slide.c',
  'soundness.c',
  'surface.c',
  'verdict.c',
)
