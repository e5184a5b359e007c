print_profiles = ['draft.ini', 'pva.ini', 'solid.ini']
profiles = print_profiles + ['cash-box.ini', 'child.ini', 'collector.ini', 'key-ring.ini']

foreach name : profiles
  embedded += 'profiles' / name
endforeach
install_data(profiles, install_dir: get_option('datadir') / 'mazesmith' / 'profiles')
install_subdir('prusaslicer', install_dir: get_option('datadir') / 'mazesmith' / 'profiles')
