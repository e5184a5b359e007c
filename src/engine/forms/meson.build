core_sources += files(
  'form.c',
  'form_words.c',
  'options_report.c',
)
