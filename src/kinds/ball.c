#include "kinds/ball.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "design/steps.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

// clang-format off
const Pick COMMON_BALLS[] = {
    {"3", "3 mm bearing ball"}, {"4.5", "4.5 mm BB", "bb"}, {"6", "6 mm airsoft pellet", "airsoft"},
    {"8", "8 mm bearing ball"}, {"16", "16 mm marble", "marble"}, {0}};

#define BALL_ROW(usual) \
    "ball", TYPE_LENGTH, COMMON(ball), ROLE_GEOMETRY, "Ball and walls", \
    "The diameter of the ball", usual, .min = 1000, .max = 50000, .step = 5, .slider_max = 20000, \
    .label = "Ball", .rank = 1, .picks = COMMON_BALLS

const Option SMALL_BALL_OPTION[] = {{BALL_ROW("3")}, {0}};
const Option MEDIUM_BALL_OPTION[] = {{BALL_ROW("4.5")}, {0}};
const Option LARGE_BALL_OPTION[] = {{BALL_ROW("6")}, {0}};

const Option CLEARANCE_OPTION[] = {
    {"clearance", TYPE_LENGTH, COMMON(clearance), ROLE_GEOMETRY, "Ball and walls",
     "The ball's play in a channel; how much wider than the ball it is", .follows = "the larger of 1 and ball/8",
     .min = 100, .max = 20000, .step = 50, .slider_max = 4000,
     .label = "Clearance"},
    {0}};

const Option WALL_OPTION[] = {
    {"wall", TYPE_LENGTH, COMMON(wall), ROLE_GEOMETRY, "Ball and walls",
     "The thickness of the walls", "1", .min = 400, .max = 20000, .step = 50, .slider_max = 5000,
     .label = "Walls"},
    {0}};
// clang-format on

int usual_clearance(int ball) {
    enum {
        USUAL_CLEARANCE = 1000,
        BALL_PER_CLEARANCE = 8 /* for a large ball */
    };
    return MAX(USUAL_CLEARANCE, ball / BALL_PER_CLEARANCE);
}

int usual_entry(int ball) {
    enum {
        SQUEEZE = 200,
        BALLS_PER_SQUEEZE = 15 /* for a ball under 3 mm */
    };
    return ball - MIN(SQUEEZE, ball / BALLS_PER_SQUEEZE);
}

bool ball_check_entry(const Recipe *recipe, int entry, int least_percent, Error *error) {
    const int least = percent_of(recipe->ball, least_percent);
    if (entry >= recipe->ball)
        return refuse_option(error, recipe, "entry", MM(usual_entry(recipe->ball)),
                             "this would let a ball of %s mm fall out", MM(recipe->ball));
    if (entry < least)
        return refuse_option(error, recipe, "entry", MM(usual_entry(recipe->ball)),
                             "a ball of %s mm cannot be pressed through less than %s mm", MM(recipe->ball),
                             MM(least));
    return true;
}

bool ball_fit_test(const Recipe *toy, Recipe *test) {
    test->ball = toy->ball;
    test->wall = toy->wall;
    return true;
}

bool ball_finish(Recipe *recipe, Warnings *warnings, Error *error) {
    enum {
        STURDY_WALL = 800,
        STEERABLE_BALL = 2500,
        FREE_CLEARANCE = 400
    };
    if (!recipe_is_given(recipe, "clearance"))
        recipe->clearance = usual_clearance(recipe->ball);
    const int most_clearance = 2 * recipe->ball;
    if (recipe->clearance > most_clearance)
        return refuse_option(error, recipe, "clearance", MM(most_clearance),
                             "this is too large for a ball of %s mm", MM(recipe->ball));
    if (recipe->wall < STURDY_WALL)
        warn_about_option(warnings, recipe, "wall", MM(STURDY_WALL),
                          "such a wall is a single line of plastic, and may snap");
    if (recipe->ball < STEERABLE_BALL)
        warn_about_option(
            warnings, recipe, "ball", NULL,
            "so small a steel ball runs fast and is hard to steer; a plastic bead or a 3 mm ball is easier");
    if (recipe->clearance < FREE_CLEARANCE)
        warn_about_option(
            warnings, recipe, "clearance", NULL,
            "this may jam the ball on a real print; the fit test shows what your printer needs");
    return true;
}

static void add_cell(const Design *design, int cell, BallCourse *course) {
    const Maze *maze = &design->maze;
    const int first_side = course->sides.count;
    FOR_EDGES_OF (&design->grid, cell, edge) {
        const int neighbour = grid_across(&design->grid, edge, cell);
        if (maze->used[cell] && maze->used[neighbour])
            PUSH(course->sides, (Side){neighbour, maze->open[edge]});
    }
    const Point3 centre = design_kind(design)->cell_centre(design, cell);
    PUSH(course->cells, (CourseCell){centre, first_side, course->sides.count - first_side});
}

Trial ball_trial(const Design *design) {
    BallCourse course = {.start = design->maze.start,
                         .goal = design->maze.goal,
                         .channel = design->recipe.ball + design->recipe.clearance};
    for (int cell = 0; cell < design->grid.cells.count; cell++)
        add_cell(design, cell, &course);
    const Route route = design_route(design);
    for (int i = 0; i < route.count; i++)
        PUSH(course.route, route.at[i]);
    free(route.at);
    return (Trial){.mover = MOVER_BALL, .maze_part = PART_MAZE, .ball = course};
}
