embedded += 'plugins/prusaslicer/mazesmith-prusaslicer.desktop.in'
