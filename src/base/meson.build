core_sources += files(
  'buffer.c',
  'error.c',
  'json.c',
  'key_values.c',
  'memory.c',
  'number.c',
  'printable.c',
  'random.c',
  'shell.c',
  'text.c',
  'text_file.c',
)
