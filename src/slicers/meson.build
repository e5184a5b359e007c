core_sources += files(
  'bed.c',
  'hazards.c',
  'placement.c',
  'project.c',
  'project_steps.c',
  'saved.c',
  'settings.c',
  'slicers.c',
  'surroundings.c',
)

subdir('prusa')
subdir('cura')
subdir('orca')
