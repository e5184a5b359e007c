// ---- Kinds of toy ----
// The file of a kind, such as toy.scad, includes the files that only it needs, and defines:
//
//     function ms_toy_kind()               an ms_kind() record
//     module ms_toy_part(puzzle)           the part that was asked for
//     module ms_toy_show(puzzle, solution) the same with the preview's marks, and its size in the console
//
// The program writes the options of each shape, and the choice among the kinds, from its tables.

// A record of what the rest of the library asks of a kind:
//
//     plan(recipe)                 the values that follow from the recipe, and then the recipe; or else a refusal.
//                                  Among them are "grid", and the value of each option that was left automatic
//     shopping(puzzle)             the parts to buy, as text
//     rough_box(puzzle)            about the box round its parts, found without meshing anything
//     defaults                     pairs that win over the usual values of the options
//     algorithm                    what "auto" stands for if no difficulty is asked for
//     printing(puzzle, settings)   the print settings that its command needs, given those of the file
function ms_kind(plan, shopping, rough_box, defaults = [], algorithm = "backtracker",
                 printing = function(puzzle, settings) settings) =
    [["plan", plan], ["shopping", shopping], ["rough_box", rough_box], ["defaults", defaults],
     ["algorithm", algorithm], ["printing", printing]];

function ms_kind_of(record) = ms_shape_kind(ms_get(record, "shape"));

// What maze() returns for its arguments. `asked` keeps those of the shape, in millimetres: the command is made
// from them, and `mazesmith remake` reads them in the recipe format that is named beside them.
function ms_maze(given) =
    let (asked = ms_asked(given),
         puzzle = ms_steps(asked, [
             function(asked) ms_recipe(asked),
             function(recipe) concat(ms_maze_recipe(recipe), ms_lettering_recipe(recipe), recipe),
             function(recipe) ms_get(ms_kind_of(recipe), "plan")(recipe),
             function(plan) let (grid = ms_get(plan, "grid")) concat([["grid", grid]], ms_carve(plan, grid), plan)]))
    ms_is_refused(puzzle) ? assert($preview, ms_get(puzzle, "refusal")) [["refusal", ms_get(puzzle, "refusal")]]
                          : concat(puzzle, [["asked", asked], ["format", 2]]);

// Whether the part that holds the maze is among those asked for.
function ms_has_maze_part(puzzle) = ms_get(puzzle, "part") == "maze" || ms_get(puzzle, "part") == "all";

// The room between parts that stand side by side.
function ms_part_gap() = 4000;
