#include "unit.h"

#include "kinds/tray/planner.h"
#include "kinds/tray/tray.h"
#include "maze/lattices.h"
#include "maze/make.h"
#include "maze/splay_path.h"
#include "recipe/conflicts.h"

/* Park and Miller give this as the check of an implementation. */
TEST(the_generator_is_minstd) {
    Random random = {1};
    for (int i = 1; i < 10000; i++)
        random_next(&random);
    assert_int_equal(random_next(&random), 399268537);
}

TEST(neighbouring_seeds_start_unalike) {
    int pairs[4][4] = {{0}};
    for (int seed = 1; seed <= 16000; seed++) {
        Random first = random_from_seed(seed);
        Random second = random_from_seed(seed + 1);
        pairs[random_next(&first) >> 29][random_next(&second) >> 29]++;
    }
    for (int i = 0; i < 16; i++)
        assert_in_range(pairs[i / 4][i % 4], 880, 1120);
}

/* Over the 192 spanning trees of a 3 x 3 grid, with 100 expected of each. */
static double chi_squared(Carver *carve) {
    enum {
        TREES = 192,
        EACH = 100
    };
    Grid grid = grid_square(3, 3, (CellMask){0});
    int counts[1 << 12] = {0};
    for (int seed = 1; seed <= TREES * EACH; seed++) {
        Random random = random_from_seed(seed);
        bool open[12] = {false};
        int tree = 0;
        carve(&grid, &random, (Progress){0}, open);
        for (int edge = 0; edge < 12; edge++)
            tree |= open[edge] << edge;
        counts[tree]++;
    }
    grid_free(&grid);
    double sum = 0;
    for (int tree = 0; tree < 1 << 12; tree++)
        sum += (double)counts[tree] * counts[tree] / EACH;
    return sum - TREES * EACH;
}

/* With 191 degrees of freedom, one uniform sample in a thousand lies over 257, and one under 136. */
TEST(wilson_is_uniform_where_prim_is_not) {
    assert_in_range(chi_squared(algorithm_named("wilson")->carve), 136, 257);
    assert_true(chi_squared(algorithm_named("prim")->carve) > 1000);
}

TEST(classic_reaches_every_cell_for_a_thousand_seeds) {
    for (int seed = 1; seed <= 1000; seed++) {
        Recipe recipe = recipe_defaults(shape_named("round"));
        recipe.clearance = 1000;
        recipe_derive_number(&recipe, "screws", seed % 2 ? 4 : seed / 2 % 9);
        const MazeOrder order = {.seed = seed, .algorithm = algorithm_named("classic")};
        Grid grid = {0};
        TrayPlan plan;
        Error error;
        Maze maze;
        assert_true(tray_try_plan(&recipe, &plan, &grid, &error));
        assert_true(maze_make(&grid, &order, &maze, &error));
        int *distance = grid_distances(&grid, maze.open, maze.start);
        for (int cell = 0; cell < grid.cells.count; cell++)
            assert_true(distance[cell] >= 0);
        free(distance);
        maze_free(&maze);
        grid_free(&grid);
    }
}

/* A ring: a grid that is not convex, and whose far side is reached both ways round. */
static bool is_outside_ring(const void *context, Cell cell) {
    (void)context;
    const int squared = (cell.x - 10) * (cell.x - 10) + (cell.y - 10) * (cell.y - 10);
    return squared > 110 || squared < 16;
}

TEST(decoy_needs_nothing_of_a_grid_but_its_edges) {
    Grid grid = grid_square(21, 21, (CellMask){is_outside_ring});
    for (int seed = 1; seed <= 40; seed++) {
        int choices_below = 0;
        for (Difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_EXTREME; level++) {
            const MazeOrder order = {
                .seed = seed, .algorithm = algorithm_named("decoy"), .difficulty = level};
            Error error;
            Maze maze;
            assert_true(maze_make(&grid, &order, &maze, &error));
            int *distance = grid_distances(&grid, maze.open, maze.start);
            int link_ends = 0;
            for (int cell = 0; cell < grid.cells.count; cell++) {
                assert_true(distance[cell] >= 0);
                link_ends += maze_ways(&grid, &maze, cell);
            }
            assert_int_equal(link_ends, 2 * (grid.cells.count - 1));
            assert_true(grid.cells.at[maze.goal].on_border);
            assert_int_equal(maze_ways(&grid, &maze, maze.goal), 1);
            assert_true(maze.metrics.real_choices > choices_below);
            choices_below = maze.metrics.real_choices;
            free(distance);
            maze_free(&maze);
        }
    }
    grid_free(&grid);
}

TEST(a_splay_path_does_what_an_array_would) {
    enum {
        CELLS = 60
    };
    int array[CELLS] = {0};
    SplayPath path = splay_path_new(CELLS, 0);
    Random random = random_from_seed(1);
    for (int length = 1; length < CELLS; length++) {
        array[length] = length;
        splay_path_append(&path, length);
        splay_path_drop_last(&path);
        splay_path_append(&path, length);
        for (int turn = 0; turn < 20; turn++) {
            const int pivot = random_below(&random, length);
            splay_path_reverse_after(&path, array[pivot]);
            for (int i = pivot + 1, j = length; i < j; i++, j--) {
                const int held = array[i];
                array[i] = array[j];
                array[j] = held;
            }
            assert_int_equal(path.last, array[length]);
        }
    }
    int *cells = splay_path_cells(&path);
    assert_memory_equal(cells, array, sizeof array);
    free(cells);
    splay_path_free(&path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_minstd),
        cmocka_unit_test(neighbouring_seeds_start_unalike),
        cmocka_unit_test(wilson_is_uniform_where_prim_is_not),
        cmocka_unit_test(classic_reaches_every_cell_for_a_thousand_seeds),
        cmocka_unit_test(decoy_needs_nothing_of_a_grid_but_its_edges),
        cmocka_unit_test(a_splay_path_does_what_an_array_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
