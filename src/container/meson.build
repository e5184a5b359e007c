core_sources += files(
  'deflate.c',
  'heatshrink.c',
  'inflater.c',
  'xml_read.c',
  'xml_write.c',
  'zip_read.c',
  'zip_write.c',
)
