core_sources += files(
  'report.c',
  'steps.c',
  'summary.c',
)
