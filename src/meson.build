# In a browser the engine runs without the command line, and reads no mesh from a 3MF.
for_browser = host_machine.system() == 'wasi'

isal = dependency('libisal', required: get_option('isal'))

libraries = [
  isal,
  cc.find_library('m', required: false),
  cc.find_library('hpdf'),
  dependency('jansson', version: '>=2.13'),
  dependency('libpng'),
  dependency('libutf8proc'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('libzip', version: '>=1.6'),
  dependency('polyclipping'),
  dependency('stb').partial_dependency(compile_args: true),
  dependency('zlib'),
]

# Unless it is linked, lib3mf is loaded only when a 3MF is read, and the build needs nothing but its version.
lib3mf = dependency('lib3mf', 'lib3MF', required: not for_browser)
lib3mf_major = lib3mf.found() ? lib3mf.version().split('.')[0].to_int() : 0
lib3mf_linked = get_option('lib3mf') == 'linked'
if lib3mf_linked
  libraries += lib3mf
endif

configure_file(output: 'version.h', configuration: {
  'MAZESMITH_VERSION': '"@0@"'.format(meson.project_version()),
  'LIB3MF_MAJOR': lib3mf_major,
  'LIB3MF_LINKED': lib3mf_linked.to_int(),
  'HAVE_ISAL': isal.found().to_int(),
})

embedded += ['src/formats/scad/probe.scad', 'src/formats/scad/probe_first_release.scad']
embedded_paths = []
foreach path : embedded
  embedded_paths += meson.project_source_root() / path
endforeach
embed_tool = executable('embed_tool', 'base/embed_tool.c', native: true)
embedded_c = custom_target('embedded.c',
  output: 'embedded.c',
  command: [embed_tool, '@OUTPUT@', 'EMBEDDED_FILES', meson.project_source_root(), embedded],
  depend_files: embedded_paths)
fs = import('fs')
font = get_option('font')
foreach folder : ['liberation2', 'liberation'] # Debian 12 and 13
  usual = '/usr/share/fonts/truetype' / folder / 'LiberationSans-Bold.ttf'
  if font == '' and fs.exists(usual)
    font = usual
  endif
endforeach
assert(font != '', 'Liberation Sans Bold is missing: install fonts-liberation2, or give -Dfont=PATH')
font_c = custom_target('font.c',
  output: 'embedded_font.c',
  command: [embed_tool, '@OUTPUT@', 'EMBEDDED_FONT', fs.parent(font), fs.name(font)],
  depend_files: files(font))

# The core works on bytes alone: tests/layers.py holds it to that. The host's sources see files and processes.
core_sources = []
host_sources = []
cli_sources = []
foreach folder : ['base', 'geometry', 'maze', 'recipe', 'verify', 'drawing', 'container', 'silhouette', 'design',
                  'gcode', 'kinds', 'slicers', 'formats', 'engine', 'os', 'lib3mf', 'desktop', 'cli', 'web']
  subdir(folder)
endforeach

core_library = static_library('mazesmith_core', core_sources, embedded_c, font_c, dependencies: libraries)
if for_browser
  executable('engine.wasm', web_sources, os_wasm, link_with: core_library, dependencies: libraries,
    # Recipes are large values, and packing a toy takes nearly half a megabyte of stack.
    link_args: '-Wl,-z,stack-size=2097152')
  subdir_done()
endif

core = declare_dependency(
  link_with: [core_library, static_library('mazesmith_host', host_sources, dependencies: libraries)],
  include_directories: include_directories('.'),
  dependencies: [libraries, os_libraries])

commands = static_library('mazesmith_commands', cli_sources, dependencies: core)
mazesmith = executable('mazesmith', 'cli/main.c', link_with: commands, dependencies: core, install: true)

# The page's engine is compiled here too, so that every build checks it.
static_library('mazesmith_web', web_sources, os_wasm, dependencies: core)

# The manual and the completions are written by a program that has to run here.
if not meson.is_cross_build()
  subdir('reference')
endif
