core_sources += files(
  'draw.c',
  'options.c',
  'text.c',
  'tiles.c',
)
