# The print profiles of the folder above, as Cura imports them. A Cura profile is a set of changes to one of the
# printer's own, named by its quality type, and nearly every printer has one of these two.
foreach name : print_profiles
  foreach quality_type : ['normal', 'standard']
    file_name = 'mazesmith-@0@-@1@.curaprofile'.format(name.split('.')[0], quality_type)
    custom_target(file_name,
      input: '..' / name,
      output: file_name,
      command: [cura_bundle, 'profile', '@OUTPUT@', '@INPUT@', quality_type],
      build_by_default: true,
      install: true,
      install_dir: get_option('datadir') / 'mazesmith' / 'profiles' / 'cura')
  endforeach
endforeach
