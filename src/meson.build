isal = dependency('libisal', required: get_option('isal'))

libraries = [
  isal,
  cc.find_library('m', required: false),
  cc.find_library('dl', required: false),
  cc.find_library('hpdf'),
  dependency('threads'),
  dependency('jansson', version: '>=2.13'),
  dependency('libpng'),
  dependency('libutf8proc'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('libzip', version: '>=1.6'),
  dependency('zlib'),
]

# lib3mf is loaded only when a 3MF is read, so the build needs nothing of it but its version.
lib3mf_major = dependency('lib3mf', 'lib3MF').version().split('.')[0].to_int()

configure_file(output: 'version.h', configuration: {
  'MAZESMITH_VERSION': '"@0@"'.format(meson.project_version()),
  'LIB3MF_MAJOR': lib3mf_major,
  'HAVE_ISAL': isal.found().to_int(),
})

embedded_paths = []
foreach path : embedded
  embedded_paths += meson.project_source_root() / path
endforeach
embedded_c = custom_target('embedded.c',
  output: 'embedded.c',
  command: [executable('embed_tool', 'base/embed_tool.c', native: true), '@OUTPUT@', meson.project_source_root(), embedded],
  depend_files: embedded_paths)

sources = files(
  'base/buffer.c',
  'base/error.c',
  'base/memory.c',
  'base/number.c',
  'base/posix/file.c',
  'base/posix/folders.c',
  'base/posix/programs.c',
  'base/posix/self.c',
  'base/posix/watch.c',
  'base/random.c',
  'base/text.c',

  'recipe/cube_plan.c',
  'recipe/finish.c',
  'recipe/option_value.c',
  'recipe/options.c',
  'recipe/profile.c',
  'recipe/recipe.c',
  'recipe/tray_plan.c',

  'grid/grid.c',
  'grid/hex.c',
  'grid/polar.c',
  'grid/square.c',

  'maze/classic.c',
  'maze/labyrinth.c',
  'maze/loops.c',
  'maze/maze.c',
  'maze/rope.c',
  'maze/shake.c',
  'maze/solve.c',
  'maze/spanning.c',

  'model/block.c',
  'model/coupon.c',
  'model/cube.c',
  'model/delaunay.c',
  'model/lid.c',
  'model/mesh.c',
  'model/node.c',
  'model/outline.c',
  'model/puzzle.c',
  'model/relief.c',
  'model/support.c',
  'model/tiles.c',
  'model/tray.c',
  'model/tray_hex.c',
  'model/tray_rect.c',
  'model/tray_round.c',
  'model/triangulate.c',
  'model/tubes.c',

  'verify/bvh.c',
  'verify/roll.c',
  'verify/soundness.c',

  'format/archive.c',
  'format/deflate.c',
  'format/cura_config.c',
  'format/cura_workspace.c',
  'format/dialect_cura.c',
  'format/dialect_prusa.c',
  'format/format.c',
  'format/glyphs.c',
  'format/image.c',
  'format/package.c',
  'format/paper/drawing.c',
  'format/paper/dxf.c',
  'format/paper/layout.c',
  'format/paper/lettering.c',
  'format/paper/pdf.c',
  'format/paper/plans.c',
  'format/paper/png.c',
  'format/paper/svg.c',
  'format/project.c',
  'format/project_cura.c',
  'format/project_prusa.c',
  'format/prusa_config.c',
  'format/read/lib3mf.c',
  'format/read/model_file.c',
  'format/read/recipe_file.c',
  'format/read/scad_read.c',
  'format/read/stl_read.c',
  'format/render.c',
  'format/report.c',
  'format/scad.c',
  'format/stl.c',
  'format/text_maze.c',
  'format/threemf.c',
  'format/threemf_rows.c',
  'format/words.c',
  'format/xml.c',
  'format/xml_read.c',

  'plugin/cura.c',
  'plugin/gallery.c',
  'plugin/launcher.c',
  'plugin/plugin.c',
  'plugin/prusa.c',
  'plugin/record.c',
)

cli_sources = files(
  'cli/arguments.c',
  'cli/commands.c',
  'cli/console.c',
  'cli/help.c',
  'cli/inspect.c',
  'cli/job.c',
  'cli/run_check.c',
  'cli/run_make.c',
  'cli/run_options.c',
  'cli/run_pack.c',
  'cli/run_plugin.c',
  'cli/run_remake.c',
  'cli/run_text.c',
  'cli/summary.c',
)

core = declare_dependency(
  link_with: static_library('mazesmith_core', sources, embedded_c, dependencies: libraries),
  include_directories: include_directories('.'),
  dependencies: libraries)

commands = static_library('mazesmith_commands', cli_sources, dependencies: core)
mazesmith = executable('mazesmith', 'cli/main.c', link_with: commands, dependencies: core, install: true)

subdir('reference')
