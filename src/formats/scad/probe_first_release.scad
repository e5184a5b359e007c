// Follows a design with the library of release 0.1.0, for ask.c. It is that library's maze(), with the arguments kept.

function maze(shape = "round", seed = 1, algorithm = "auto", difficulty = "any", loops = 0,
              labyrinth = false, ball = undef, clearance = 0, wall = 1, part = "maze", diameter = 90,
              size = [90, 90], cells = 0, base = 2, lid = "screw", sheet = 2, screws = 4, screw = "M2",
              bore = 0, snap_gap = 0.2, style = "lattice", pitch = 0, drain = 0) =
    let (is_cube = ms_choice("shape", shape, ["round", "rect", "hex", "cube"]) == "cube",
         common = concat(
             ms_maze_recipe(shape, seed, algorithm, difficulty, loops, labyrinth),
             ms_ball_recipe(is_undef(ball) ? (is_cube ? 6 : 3) : ball, clearance, wall, part)),
         plan = is_cube
             ? ms_cube_plan(common, cells, style, pitch, drain)
             : ms_tray_plan(concat(common, ms_lid_recipe(base, lid, sheet, screws, screw, bore, snap_gap)),
                            diameter, size, cells),
         grid = ms_grid(plan),
         open = ms_carve(plan, grid),
         asked = [["shape", shape], ["seed", seed], ["algorithm", algorithm], ["difficulty", difficulty],
                  ["loops", loops], ["labyrinth", labyrinth], ["ball", ball], ["clearance", clearance],
                  ["wall", wall], ["part", part], ["diameter", diameter], ["size", size], ["cells", cells],
                  ["base", base], ["lid", lid], ["sheet", sheet], ["screws", screws], ["screw", screw],
                  ["bore", bore], ["snap_gap", snap_gap], ["style", style], ["pitch", pitch], ["drain", drain]])
    concat([["asked", asked], ["grid", grid], ["open", open], ["solution", ms_solution(grid, open)]], plan);
