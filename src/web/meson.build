web_sources = files(
  'design.c',
  'facts.c',
  'foreign.c',
  'main.c',
  'make.c',
  'open.c',
  'scene.c',
  'table.c',
)
