#include "kinds/ball.h"

#include "base/number.h"
#include "recipe/conflicts.h"

int usual_clearance(int ball) {
    enum {
        USUAL_CLEARANCE = 1000,
        BALL_PER_CLEARANCE = 8 /* for a large ball */
    };
    return MAX(USUAL_CLEARANCE, ball / BALL_PER_CLEARANCE);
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
        return refuse(error, "--clearance %s is too large for a %s mm ball; use at most %s",
                      MM(recipe->clearance), MM(recipe->ball), MM(most_clearance));
    if (recipe->wall < STURDY_WALL)
        warn(warnings, "--wall %s is a single line of plastic and may snap; %s mm is the least sturdy wall",
             MM(recipe->wall), MM(STURDY_WALL));
    if (recipe->ball < STEERABLE_BALL)
        warn(warnings,
             "a %s mm steel ball runs fast and is hard to steer; a plastic bead or a 3 mm ball is easier",
             MM(recipe->ball));
    if (recipe->clearance < FREE_CLEARANCE)
        warn(warnings,
             "--clearance %s may jam the ball on a real print; `mazesmith fit-test` shows what your printer "
             "needs",
             MM(recipe->clearance));
    return true;
}

Trial ball_trial(const Design *design) {
    const Kind *kind = design_kind(design);
    const Maze *maze = &design->maze;
    BallCourse course = {.channel = design->recipe.ball + design->recipe.clearance};
    const Route route = design_route(design);
    for (int i = 0; i < route.count; i++)
        PUSH(course.route, route.at[i]);
    free(route.at);
    for (int cell = 0; cell < design->grid.cells.count; cell++) {
        if (maze->used[cell])
            PUSH(course.cells, kind->cell_centre(design, cell));
    }
    for (int i = 0; i < design->grid.edges.count; i++) {
        const Edge *edge = &design->grid.edges.at[i];
        if (!maze->open[i] && maze->used[edge->a] && maze->used[edge->b])
            PUSH(course.walls,
                 (Wall){kind->cell_centre(design, edge->a), kind->cell_centre(design, edge->b)});
    }
    return (Trial){.mover = MOVER_BALL, .maze_part = PART_MAZE, .ball = course};
}
