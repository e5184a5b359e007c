/* The cube as a Kind: its parts, its trial and its choice of seeds. */
#include "base/limits.h"
#include "base/platform.h"
#include "kinds/ball.h"
#include "kinds/cube/caps.h"
#include "kinds/cube/cube.h"
#include "kinds/cube/lettering.h"
#include "maze/lattices.h"

static Overhangs overhangs_of(const Recipe *recipe) {
    if (recipe->supports == SUPPORTS_PVA)
        return OVERHANGS_SOLUBLE;
    return cube_is_ornament(recipe) ? OVERHANGS_SLICER : OVERHANGS_NONE;
}

static bool is_hollow_tubes(const Recipe *recipe) {
    return cube_options(recipe)->style == STYLE_TUNNEL && !cube_is_ornament(recipe);
}

static int outer_radius(const Recipe *recipe, const CubePlan *plan) {
    if (recipe_part_is(recipe, PART_SOLUTION))
        return recipe->ball / 2;
    return is_hollow_tubes(recipe) ? plan->radius + plan->wall : plan->radius;
}

static void mesh_body(const Recipe *recipe, const Passages *passages, Mesh *mesh) {
    if (cube_is_ornament(recipe))
        rods_mesh(passages, outer_radius(recipe, passages->plan), mesh);
    else if (is_hollow_tubes(recipe))
        tunnel_mesh(passages, mesh);
    else
        block_mesh(passages, cube_options(recipe)->style == STYLE_LATTICE, mesh);
}

enum {
    BODY_TASK,
    SUPPORT_TASK
};

typedef struct {
    const Design *design;
    Part *part;
} Meshing;

static void mesh_one(void *context, int task, bool on_caller) {
    (void)on_caller;
    const Meshing *meshing = context;
    const Design *design = meshing->design;
    const Recipe *recipe = &design->recipe;
    Part *part = meshing->part;
    Passages passages =
        cube_passages(design->plan, &design->grid, &design->maze, recipe_part_is(recipe, PART_SOLUTION));
    passages.has_whole_underside = design_is_engraved(design) && !recipe_part_is(recipe, PART_SOLUTION);
    Mesh mesh = {0}; /* not built in place, where the two tasks would share a cache line */
    if (task == BODY_TASK) {
        mesh_body(recipe, &passages, &mesh);
        part->mesh = mesh;
    } else {
        tubes_pva_mesh(&passages, outer_radius(recipe, design->plan), is_hollow_tubes(recipe), &mesh);
        part->support = mesh;
    }
    free(passages.ways);
}

static Socket socket_of(const Design *design, int heading, bool is_entrance) {
    const int style = cube_options(&design->recipe)->style;
    if (style_is_block(style))
        return block_socket(design->plan, style == STYLE_LATTICE, heading, is_entrance);
    return tunnel_socket(design->plan, heading, is_entrance, cube_has_plinth(design) ? PLINTH_THICKNESS : 0);
}

static void build_caps(const Design *design, Part *part) {
    const Socket entrance = socket_of(design, UP, true);
    const Socket exit = socket_of(design, cube_exit_of(design), false);
    caps_mesh(design->plan, &entrance, &exit, &part->mesh);
}

/* The cube's passages, or only those of its solution. */
static void build_passages(const Design *design, Part *part) {
    const int last_task = part->needs_support_body ? SUPPORT_TASK : BODY_TASK;
    os_in_parallel(last_task + 1, mesh_one, &(Meshing){design, part});
}

static void build_cube(const Design *design, Part *part) {
    build_passages(design, part);
    if (cube_has_plinth(design))
        cube_add_plinth(design, part);
}

static bool lay_out(Design *design, Error *error) {
    const Recipe *recipe = &design->recipe;
    const CubeOptions *options = cube_options(recipe);
    design->plan = NEW(CubePlan, 1);
    if (!cube_plan(recipe, design->plan, error))
        return false;
    design->grid = grid_cubic(options->cells);
    design_add_part(design, (Part){PART_MAZE, build_cube, .overhangs = overhangs_of(recipe), .shells = 1,
                                   .is_of_pillars = options->style == STYLE_LATTICE,
                                   .is_ribbed = options->style == STYLE_SOLID});
    if (options->style != STYLE_SKELETON)
        design_add_part(design, (Part){PART_CAP, build_caps, .shells = 2, .is_ribbed = true});
    design_add_part(design, (Part){PART_SOLUTION, build_passages, .is_extra = true,
                                   .overhangs = overhangs_of(recipe), .shells = 1});
    return true;
}

static Point3 cell_centre(const Design *design, int cell) {
    const CubePlan *plan = design->plan;
    const Cell at = design->grid.cells.at[cell];
    return (Point3){at.x * plan->pitch, at.y * plan->pitch, at.z * plan->pitch};
}

static Port port_of(const Design *design, int cell, int heading) {
    const CubePlan *plan = design->plan;
    return (Port){.centre = cell_centre(design, cell),
                  .way = heading_step(heading),
                  .width = plan->pitch,
                  .is_exit = cell == design->maze.goal};
}

static void add_trials(const Design *design, Trials *trials) {
    if (cube_is_ornament(&design->recipe))
        return;
    Trial trial = ball_trial(design);
    PUSH(trial.ball.ports, port_of(design, design->maze.start, UP));
    PUSH(trial.ball.ports, port_of(design, design->maze.goal, cube_exit_of(design)));
    PUSH(*trials, trial);
}

static bool fit_test(const Recipe *toy, Recipe *test) {
    return !cube_is_ornament(toy) && ball_fit_test(toy, test);
}

/* Whether a ball that is put in at the entrance falls straight off the solution. */
static bool drops_off_solution(const Design *design) {
    const Grid *grid = &design->grid;
    const IntList *path = &design->maze.solution;
    for (int i = 0; i + 1 < path->count; i++) {
        int below = NO_CELL;
        FOR_EDGES_OF (grid, path->at[i], edge) {
            if (design->maze.open[edge] && grid_heading(grid, edge, path->at[i]) == DOWN)
                below = grid_across(grid, edge, path->at[i]);
        }
        if (below != path->at[i + 1])
            return below != NO_CELL;
    }
    return false;
}

/* Unless a difficulty says otherwise, the solution should be two detours longer than the straight way to the
 * far corner. That is 17 cells in the default cube. A drop counts for more than any lack of length. An
 * exit in the underside counts too, since the cube would stand on its cap. */
static int shortfall(const Design *design) {
    const int two_detours = 4;
    const Extent cells = cube_options(&design->recipe)->cells;
    const int to_far_corner = cells.x + cells.y + cells.z - 2;
    const int wanted = MIN(to_far_corner + two_detours, design->grid.cells.count);
    int sum = drops_off_solution(design) ? wanted : 0;
    if (cube_exit_of(design) == DOWN)
        sum++;
    if (design->recipe.difficulty == DIFFICULTY_ANY)
        sum += MAX(wanted - design->maze.solution.count, 0);
    return sum;
}

const Kind CUBE_KIND = {
    .finish = cube_finish,
    .reconcile = cube_reconcile,
    .lay_out = lay_out,
    .describe = cube_describe,
    .usual_algorithm = "prim",
    .keeps_usual_algorithm = true,
    .size_options = (const char *const[]){"cells", NULL},
    .many_cells = 3000,
    .most_cells = MAX_CUBE_CELLS,
    .cell_centre = cell_centre,
    .tilting = TILTING_FREE,
    .label_room = cube_label_room,
    .fit_test = fit_test,
    .without_supports = &(const Remedy){"style", "lattice"},
    .artist = &CUBE_ARTIST,
    .shortfall = shortfall,
    .trials = add_trials,
};
