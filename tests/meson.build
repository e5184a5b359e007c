cmocka = dependency('cmocka', required: get_option('unit_tests'))
if cmocka.found()
  foreach subject : ['deflate', 'engine', 'maze', 'number', 'recipe', 'soundness', 'text', 'triangulate']
    test(subject, executable('test_' + subject, 'unit' / 'test_' + subject + '.c', dependencies: [core, cmocka]), timeout: 300)
  endforeach
endif

if cmocka.found() and not meson.is_cross_build()
  test('layers', find_program('python3'), args: [files('layers.py'), meson.project_source_root() / 'src', core_library])
endif

# What macOS does in place of inotify and .desktop files is plain POSIX, so it can be tested on Linux.
if cmocka.found() and host_machine.system() == 'linux' and not meson.is_cross_build()
  executable('mazesmith_as_on_macos', '../src/cli/main.c', os_macos_desktop, link_with: commands, dependencies: core)
endif

if get_option('fuzzers')
  foreach target : ['cura_project', 'gcode', 'glyphs', 'name_list', 'option', 'png', 'profile', 'prusa_config', 'recipe_text', 'stl', 'svg', 'xml']
    executable('fuzz_' + target, 'fuzz' / target + '.c', dependencies: core, link_args: '-fsanitize=fuzzer')
  endforeach
endif
