// A ball maze, written by Mazesmith 0.1.0. It needs OpenSCAD 2021.01 or later, and no other file.
// Change the values below, here or in Window > Customizer, and the maze is carved anew.
// `mazesmith remake` turns this file into a 3MF that is ready to print.
// Mazesmith recipe: {"format": 1, "recipe": {"shape": "round", "seed": 13, "difficulty": "hard", "loops": 0, "labyrinth": false, "ball": 3.175, "wall": 1, "part": "maze", "diameter": 90, "base": 2, "lid": "screw", "sheet": 2, "screws": 4, "screw": "M2", "snap_gap": 0.2, "layer_height": 0.15, "infill": 60, "skirt": 2, "slicer": "none", "bed": "200x200"}}

/* [Maze] */
// A tray under a lid, or a cube
shape = "round"; // [round, rect, hex, cube]
// The number that picks the maze
seed = 13; // [1:1:2147483646]
// How the passages are carved
algorithm = "auto"; // [auto, prim, backtracker, kruskal, wilson, classic]
// Picks among 16 measured mazes
difficulty = "hard"; // [any, easy, medium, hard, extreme]
// Opens this share of the inner walls that can still go
loops = 0; // [0:1:100]
// One winding path with no choices
labyrinth = false;

/* [Ball and walls] */
// The diameter of the ball
ball = 3.175; // [1:0.005:20]
// How much wider than the ball a channel is (0: the larger of 1 and ball/8)
clearance = 0; // [0:0.05:4]
// The thickness of the walls
wall = 1; // [0.4:0.05:5]
// The part to make; only trays have a lid
part = "maze"; // [maze, lid, solution]

/* [Tray] */
// The outer diameter; for hex, across the corners
diameter = 90; // [10:0.1:400]
// The outer width and depth of a rect tray
size = [90, 90]; // [5:0.1:400]
// Cells across and deep, in place of a size; for a cube, also high (all 0: automatic)
cells = [0, 0, 0]; // [0:1:80]
// The thickness of the floor
base = 2; // [0.6:0.05:8]

/* [Lid] */
// Screws, or a printed bezel that snaps on
lid = "screw"; // [screw, snap]
// The thickness of the clear sheet
sheet = 2; // [0.2:0.05:6]
// How many screws hold the lid
screws = 4; // [0:1:24]
// The size of the self-tapping screws
screw = "M2"; // [M2, M2.5, M3]
// The diameter of the pilot holes (0: 1.6, 2.05 or 2.5, by the screw)
bore = 0; // [0:0.05:3]
// The play between a snap bezel and the tray
snap_gap = 0.2; // [0.05:0.05:0.4]

/* [Cube] */
// A cage, a block, round tubes, or the passages as rods
style = "lattice"; // [lattice, solid, tunnel, skeleton]
// The distance from one cell to the next (0: from the ball: 10 for 6)
pitch = 0; // [0:0.1:40]
// The diameter of a tunnel cube's drain holes (0: 2, or less for a small ball)
drain = 0; // [0:0.05:8]

/* [Preview] */
// Shows the way through, in the preview only
solution = false;

// The Customizer shows nothing after a module.
module end_of_options() {}

puzzle = maze(
    shape = shape,
    seed = seed,
    algorithm = algorithm,
    difficulty = difficulty,
    loops = loops,
    labyrinth = labyrinth,
    ball = ball,
    clearance = clearance,
    wall = wall,
    part = part,
    diameter = diameter,
    size = size,
    cells = cells,
    base = base,
    lid = lid,
    sheet = sheet,
    screws = screws,
    screw = screw,
    bore = bore,
    snap_gap = snap_gap,
    style = style,
    pitch = pitch,
    drain = drain);
maze_show(puzzle, solution);

// The library is left out of this sample: remake reads only the lines above.
