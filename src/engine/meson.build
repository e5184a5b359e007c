subdir('make')
subdir('check')
subdir('forms')
subdir('reports')
