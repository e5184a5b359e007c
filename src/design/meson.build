core_sources += files(
  'carve.c',
  'colour_change.c',
  'describe.c',
  'description.c',
  'design.c',
  'finish.c',
  'label.c',
  'plate.c',
  'reach.c',
  'remedies.c',
  'seeds.c',
  'steps.c',
)
