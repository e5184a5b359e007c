/* The six-face cube as a Kind: its part, its trial and its choice of seeds. */
#include "kinds/faces/faces.h"

#include "base/limits.h"
#include "kinds/ball.h"
#include "recipe/conflicts.h"

static bool lay_out(Design *design, Error *error) {
    (void)error;
    FacesPlan *plan = NEW(FacesPlan, 1);
    *plan = faces_plan(&design->recipe);
    design->plan = plan;
    design->grid = grid_faces(plan->size);
    design_add_part(design,
                    (Part){PART_MAZE, faces_mesh, .has_bridges = true, .shells = 1, .is_ribbed = true});
    return true;
}

/* The strip of the underside along its front edge, which no passage crosses. */
static bool label_room(const Design *design, LabelRoom *room, Error *error) {
    enum {
        MARGIN = 600
    };
    (void)error;
    const FacesPlan *plan = design->plan;
    const int outer = faces_half_skin(plan) - MARGIN;
    const int inner = faces_outer_row(plan) + plan->reach[SKIN] + MARGIN;
    /* It ends short, since a crossing of the right edge leans into the strip. */
    const int right = plan->size * plan->step - MARGIN;
    outline_add_box(&room->region, (Point2){-outer, -outer}, (Point2){right, -inner});
    room->middle = (Point2){(right - outer) / 2, -(inner + outer) / 2};
    room->depth = USUAL_LETTER_DEPTH;
    room->is_one_line = true;
    return true;
}

/* ---- The ball's way ---- */

static int ball_height(const FacesPlan *plan) {
    return (plan->height[FLOOR] + plan->height[LIP]) / 2;
}

static Point3 cell_centre(const Design *design, int cell) {
    const FacesPlan *plan = design->plan;
    const Cell at = design->grid.cells.at[cell];
    return face_to_space(at.z, (Point3){at.x * plan->step, at.y * plan->step, ball_height(plan)});
}

/* Where the ball turns on its way to a neighbour. False if that lies in the same face. */
static bool find_bend(const Design *design, int cell, int neighbour, Point3 *bend) {
    const FacesPlan *plan = design->plan;
    const Cell at = design->grid.cells.at[cell];
    if (at.z == design->grid.cells.at[neighbour].z)
        return false;
    const Point2 way = diagonal_step(faces_diagonal_to(&design->grid, cell, neighbour));
    const int to_edge = ball_height(plan) - faces_outer_row(plan);
    *bend = face_to_space(at.z, (Point3){at.x * plan->step + way.x * to_edge,
                                         at.y * plan->step + way.y * to_edge, ball_height(plan)});
    return true;
}

static void route(const Design *design, Route *route) {
    const IntList *path = &design->maze.solution;
    for (int i = 0; i < path->count; i++) {
        Point3 bend;
        if (i > 0 && find_bend(design, path->at[i - 1], path->at[i], &bend))
            PUSH(*route, bend);
        PUSH(*route, cell_centre(design, path->at[i]));
    }
}

static void add_trials(const Design *design, Trials *trials) {
    const FacesPlan *plan = design->plan;
    Trial trial = ball_trial(design);
    BallCourse *course = &trial.ball;
    for (int cell = 0; cell < course->cells.count; cell++) {
        for (int i = 0; i < course->cells.at[cell].side_count; i++) {
            Side *side = &course->sides.at[course->cells.at[cell].first_side + i];
            side->is_bent = find_bend(design, cell, side->neighbour, &side->bend);
        }
    }
    for (int face = 0; face < FACE_COUNT; face++)
        PUSH(course->floors, (Plane){face_to_space(face, (Point3){0, 0, plan->height[FLOOR]}),
                                     face_to_space(face, (Point3){0, 0, 1})});
    course->held_percent = HELD_PERCENT;
    course->entry =
        (Port){.centre = cell_centre(design, design->maze.start), .way = {0, 0, 1}, .width = plan->entry};
    PUSH(*trials, trial);
}

/* ---- The rest ---- */

static bool fit_test(const Recipe *toy, Recipe *test) {
    recipe_derive(test, "lid", "lips");
    return ball_fit_test(toy, test);
}

/* A good maze ends in a dead end and, unless it is easy, leads over all six faces. The decoy carver sees to
 * both by itself. With another algorithm they are a matter of the seed. */
static int shortfall(const Design *design) {
    const Maze *maze = &design->maze;
    bool is_passed[FACE_COUNT] = {false};
    for (int i = 0; i < maze->solution.count; i++)
        is_passed[design->grid.cells.at[maze->solution.at[i]].z] = true;
    int sum = maze_ways(&design->grid, maze, maze->goal) > 1;
    for (int face = 0; face < FACE_COUNT; face++)
        sum += design->recipe.difficulty != DIFFICULTY_EASY && !is_passed[face];
    return sum;
}

const Kind FACES_KIND = {
    .finish = faces_finish,
    .lay_out = lay_out,
    .describe = faces_describe,
    .usual_algorithm = "decoy",
    .size_options = (const char *const[]){"cells", NULL},
    .many_cells = 3000,
    .most_cells = MAX_CUBE_CELLS,
    .cell_centre = cell_centre,
    .tilting = TILTING_FREE,
    .label_room = label_room,
    .fit_test = fit_test,
    .artist = &FACES_ARTIST,
    .shortfall = shortfall,
    .trials = add_trials,
    .route = route,
};
