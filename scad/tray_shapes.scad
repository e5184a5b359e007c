// ---- What differs between the shapes of tray. outline.scad adds a shape that is not convex. ----

// A record of functions:
//
//     plan(recipe)                  the size, the counts of cells and the places of the screws, or a refusal
//     grid(plan)                    without the cells that the screws' bosses take
//     centre(plan, cell)
//     tiles(plan, cell, headings)   the outlines of a cell's room and doorways, given the headings that are open
//     toward_rim(plan, cell)        for the start: the angle in which a wall lies half a channel from its centre
//
// A shape that is not convex has these too:
//
//     patches(plan)                 lists of loops, whose union is the tray as seen from above
//     label_box(puzzle)             the box in the underside that letters may take
//     tab_place(plan, half_width)   the x of the tab's middle
//     tab_foot(plan, left, right)   the points at which the tab meets the tray, from left to right
function ms_tray_shape(plan, grid, centre, tiles, toward_rim, patches = undef, label_box = undef, tab_place = undef,
                       tab_foot = undef) =
    [["plan", plan], ["grid", grid], ["centre", centre], ["tiles", tiles], ["toward_rim", toward_rim],
     ["patches", patches], ["label_box", label_box], ["tab_place", tab_place], ["tab_foot", tab_foot]];

// The function of that name, for the shape of this plan or recipe.
function ms_of_shape(plan, name) = ms_get(ms_get(ms_kind_of(plan), "tray_shape")(ms_get(plan, "shape")), name);

function ms_is_convex(plan) = ms_get(plan, "shape") != "outline";

function ms_convex_shape(name) =
    name == "round" ? ms_round_shape() : name == "hex" ? ms_hex_shape() : assert(name == "rect") ms_rect_shape();

function ms_round_shape() =
    ms_tray_shape(plan = function(recipe) ms_round_plan(recipe),
                  grid = function(plan) ms_polar_grid(plan),
                  centre = function(plan, cell) ms_round_centre(plan, cell),
                  tiles = function(plan, cell, headings) ms_round_tiles(plan, cell, headings),
                  toward_rim = function(plan, cell) ms_cell_ray(plan, cell, 0.5));

function ms_hex_shape() =
    ms_tray_shape(plan = function(recipe) ms_hex_plan(recipe),
                  grid = function(plan) ms_hex_grid(plan),
                  centre = function(plan, cell) ms_hex_centre(plan, cell),
                  tiles = function(plan, cell, headings) ms_hex_tiles(plan, cell, headings),
                  toward_rim = function(plan, cell) ms_hex_toward_rim(plan, cell));

function ms_rect_shape() =
    ms_tray_shape(plan = function(recipe) ms_rect_plan(recipe),
                  grid = function(plan) ms_rect_grid(plan),
                  centre = function(plan, cell) ms_rect_centre(plan, cell),
                  tiles = function(plan, cell, headings) ms_rect_tiles(plan, cell, headings),
                  toward_rim = function(plan, cell) -90);
