#include "unit.h"

#include "base/random.h"
#include "geometry/footprint.h"
#include "geometry/triangulate.h"

/* Faces that all turn left, and add up to the region's area, cover it exactly. */
static void assert_covers(Outline *outline, int64_t twice_area) {
    Faces faces = triangulate(outline);
    for (int pass = 0; pass < 2; pass++) {
        int64_t sum = 0;
        for (int i = 0; i < faces.count; i++) {
            const int *v = faces.at[i].v;
            const int64_t turn =
                turn_of(outline->points.at[v[0]], outline->points.at[v[1]], outline->points.at[v[2]]);
            assert_true(turn > 0);
            sum += turn;
        }
        assert_int_equal(sum, twice_area);
        faces_improve(&faces, &outline->points);
    }
    free(faces.at);
    outline_free(outline);
}

/* Blocks of random pixels have holes, islands and long runs of points in line. Each block is three tiles wide
 * and swells by one, so that no two meet at a corner only. */
TEST(random_regions_with_points_in_line_are_covered) {
    enum {
        BLOCKS = 9,
        SIDE = 3 * BLOCKS + 1
    };
    for (int seed = 1; seed <= 200; seed++) {
        Random random = random_from_seed(seed);
        bool filled[SIDE][SIDE] = {{false}};
        for (int block = 0; block < BLOCKS * BLOCKS; block++)
            for (int i = 0, wanted = random_below(&random, 2); wanted && i < 16; i++)
                filled[block / BLOCKS * 3 + i / 4][block % BLOCKS * 3 + i % 4] = true;
        Tiles tiles = {0};
        int64_t twice_area = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            const Point2 low = {i % SIDE, i / SIDE};
            if (filled[low.y][low.x])
                tiles_add_box(&tiles, low, (Point2){low.x + 1, low.y + 1});
            twice_area += 2 * filled[low.y][low.x];
        }
        Outline outline = tiles_outline(&tiles, seed % 2);
        for (int i = 0; i < outline.points.count; i++) /* a shear keeps the area */
            outline.points.at[i].x += outline.points.at[i].y * (seed % 3 - 1);
        assert_covers(&outline, twice_area);
    }
}

TEST(nested_loops_alternate_whichever_way_they_run) {
    Outline outline = {0};
    for (int half = 1; half <= 3; half++)
        outline_add_box(&outline, (Point2){-half, -half}, (Point2){half, half});
    assert_covers(&outline, 2 * (36 - 16 + 4));
}

TEST(a_hull_has_only_corners_whatever_the_order_of_its_points) {
    static const Point2 octagon[] = {{0, 2}, {2, 0}, {4, 0}, {6, 2}, {6, 4}, {4, 6}, {2, 6}, {0, 4}};
    enum {
        SIDE = 7,
        PLACES = SIDE * SIDE
    };
    for (int stride = 1; stride < PLACES; stride++) {
        if (stride % SIDE == 0)
            continue;
        Polyline points = {0};
        for (int i = 0; i < 2 * PLACES; i++) { /* every place, twice */
            const Point2 point = {i * stride % SIDE, i * stride / SIDE % SIDE};
            if (abs(point.x - 3) + abs(point.y - 3) <= 4)
                PUSH(points, point);
        }
        footprint_make_convex(&points);
        assert_int_equal(points.count, COUNT_OF(octagon));
        assert_memory_equal(points.at, octagon, sizeof octagon);
        free(points.at);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_regions_with_points_in_line_are_covered),
        cmocka_unit_test(nested_loops_alternate_whichever_way_they_run),
        cmocka_unit_test(a_hull_has_only_corners_whatever_the_order_of_its_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
