core_sources += files('box.c', 'draw.c', 'mesh.c', 'moves.c', 'options.c', 'plan.c', 'rings.c')
