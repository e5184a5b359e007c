core_sources += files(
  'report.c',
  'summary.c',
)
