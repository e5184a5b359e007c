reference = executable('reference', 'completion.c', 'main.c', 'manual.c', 'markdown.c',
  link_with: commands, dependencies: core)

datadir = get_option('datadir')
foreach kind, place : {
  'man': ['mazesmith.1', get_option('mandir') / 'man1'],
  'bash': ['mazesmith', datadir / 'bash-completion' / 'completions'],
  'zsh': ['_mazesmith', datadir / 'zsh' / 'site-functions'],
  'fish': ['mazesmith.fish', datadir / 'fish' / 'vendor_completions.d'],
}
  custom_target(kind, output: place[0], command: [reference, kind], capture: true, install: true, install_dir: place[1])
endforeach
