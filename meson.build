project('mazesmith', 'c', 'cpp',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'cpp_std=c++11', 'warning_level=3', 'buildtype=release'])

cc = meson.get_compiler('c')

# Fused multiply-adds round differently, and a recipe must give the same maze on every machine.
add_project_arguments(
  cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno', '-Wshadow', '-Wvla',
    '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wno-missing-field-initializers'),
  language: 'c')
add_project_arguments('-ffp-contract=off', language: 'cpp')
add_project_arguments('-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE', language: 'c')

# Paths from this folder, of the files that are compiled into the program. The folders below add to it.
embedded = []
subdir('profiles')
subdir('plugins/cura')
subdir('plugins/prusaslicer')
subdir('scad')
subdir('profiles/cura')

subdir('src')
subdir('tests')
