core_sources += files(
  'colour_change.c',
  'carve.c',
  'description.c',
  'design.c',
  'finish.c',
  'label.c',
  'plate.c',
  'remedies.c',
)
