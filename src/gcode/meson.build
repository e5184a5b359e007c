core_sources += files(
  'islands.c',
  'locate.c',
  'motion.c',
  'pattern.c',
  'plastic.c',
  'reader.c',
  'tags.c',
  'widths.c',
)
