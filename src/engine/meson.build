core_sources += files(
  'arrange.c',
  'form.c',
  'form_words.c',
  'job.c',
  'losses.c',
  'options_report.c',
  'packed.c',
  'prepare.c',
  'report.c',
  'summary.c',
)
subdir('check')
