# The includes, from mazesmith.scad on, decide which of them stand in a written .scad file, and in what order.
scad_library = [
  'ball.scad',
  'block.scad',
  'box.scad',
  'caps.scad',
  'carve.scad',
  'command.scad',
  'cube.scad',
  'cube_lettering.scad',
  'cube_plan.scad',
  'difficulty.scad',
  'flat.scad',
  'grid.scad',
  'inscription.scad',
  'kind.scad',
  'labyrinth.scad',
  'lattices.scad',
  'lettering.scad',
  'lid.scad',
  'lips.scad',
  'lists.scad',
  'marks.scad',
  'mazesmith.scad',
  'mesh.scad',
  'node.scad',
  'options.scad',
  'path.scad',
  'plan.scad',
  'preview.scad',
  'random.scad',
  'recipe.scad',
  'rooms.scad',
  'solve.scad',
  'track.scad',
  'tray.scad',
  'tray_lettering.scad',
  'tubes.scad',
]

foreach name : scad_library
  embedded += 'scad' / name
endforeach
install_data(scad_library, install_dir: get_option('datadir') / 'mazesmith' / 'scad')
