core_sources += files(
  'form.c',
  'form_words.c',
  'offers.c',
  'options_report.c',
  'ranges.c',
)
