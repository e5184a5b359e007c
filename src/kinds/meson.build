core_sources += files('ball.c', 'check_options.c', 'shapes.c')

subdir('tray')
subdir('faces')
subdir('cube')
subdir('box')
subdir('text')
core_sources += files('fit_test.c')
core_sources += files('imported.c')
