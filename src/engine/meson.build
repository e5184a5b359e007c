core_sources += files(
  'arrange.c',
  'form.c',
  'job.c',
  'options_report.c',
  'packed.c',
  'plain_words.c',
  'prepare.c',
  'report.c',
  'summary.c',
)
subdir('check')
