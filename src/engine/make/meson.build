core_sources += files(
  'arrange.c',
  'job.c',
  'losses.c',
  'packed.c',
  'prepare.c',
)
