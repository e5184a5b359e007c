core_sources += files('columns.c', 'draw.c', 'faces.c', 'mesh.c', 'options.c', 'plan.c', 'words.c')
