#include "unit.h"

#include "geometry/outline.h"
#include "verify/soundness.h"

static void add_cube(Mesh *mesh, int low, int high, bool inward) {
    Outline square = {0};
    Mesher mesher = {.mesh = mesh, .flipped = inward};
    outline_add_box(&square, (Point2){low, low}, (Point2){high, high});
    relief_face(&mesher, (const Outline *[]){&square}, 1, low, false);
    relief_step(&mesher, &square, low, high);
    mesher_finish(&mesher);
    outline_free(&square);
}

static Soundness judge(Mesh *mesh, bool solid, bool perfect) {
    const Soundness soundness = soundness_of(mesh);
    Error error;
    assert_int_equal(soundness_is_solid(&soundness, &error), solid);
    assert_int_equal(soundness_is_perfect(&soundness, &error), perfect);
    mesh_free(mesh);
    return soundness;
}

TEST(a_cube_is_perfect) {
    Mesh mesh = {0};
    add_cube(&mesh, 0, 10000, false);
    assert_float_equal(judge(&mesh, true, true).volume_mm3, 1000, 1e-3);
}

TEST(a_missing_triangle_opens_three_edges) {
    Mesh mesh = {0};
    add_cube(&mesh, 0, 10000, false);
    mesh.triangles.count--;
    assert_int_equal(judge(&mesh, false, false).open_edges, 3);
}

TEST(a_hollow_is_solid_but_a_stray_inward_shell_is_not) {
    for (int low = 1000; low <= 21000; low += 20000) {
        Mesh mesh = {0};
        add_cube(&mesh, 0, 10000, false);
        add_cube(&mesh, low, low + 1000, true);
        const bool is_hollow = low == 1000;
        assert_int_equal(judge(&mesh, is_hollow, is_hollow).shells, 2);
    }
}

TEST(a_flat_triangle_is_a_flaw) {
    Mesh mesh = {0};
    add_cube(&mesh, 0, 10000, false);
    mesh.vertices.at[0] = mesh.vertices.at[1];
    assert_int_equal(judge(&mesh, true, false).zero_area, 2);
}

TEST(a_doubled_pair_of_triangles_crowds_its_edges) {
    Mesh mesh = {0};
    add_cube(&mesh, 0, 10000, false);
    const Triangle first = mesh.triangles.at[0];
    PUSH(mesh.triangles, first);
    PUSH(mesh.triangles, (Triangle){{first.v[2], first.v[1], first.v[0]}});
    assert_int_equal(judge(&mesh, true, false).crowded_edges, 3);
}

TEST(a_vertex_of_no_triangle_is_no_shell) {
    Mesh mesh = {0};
    PUSH(mesh.vertices, (Point3){-5, -5, 0});
    add_cube(&mesh, 0, 10000, false);
    assert_int_equal(judge(&mesh, true, true).shells, 1);
}

TEST(a_leaning_cube_has_two_sloped_sides) {
    Mesh mesh = {0};
    add_cube(&mesh, 0, 10000, false);
    for (int i = 0; i < mesh.vertices.count; i++)
        mesh.vertices.at[i].x += mesh.vertices.at[i].z / 2;
    const SurfaceAreas areas = judge(&mesh, true, true).areas;
    assert_float_equal(areas.upright, 400, 1e-3);
    assert_float_equal(areas.sloped, 200, 1e-3);
    assert_float_equal(areas.level, 300, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cube_is_perfect),
        cmocka_unit_test(a_missing_triangle_opens_three_edges),
        cmocka_unit_test(a_hollow_is_solid_but_a_stray_inward_shell_is_not),
        cmocka_unit_test(a_flat_triangle_is_a_flaw),
        cmocka_unit_test(a_doubled_pair_of_triangles_crowds_its_edges),
        cmocka_unit_test(a_vertex_of_no_triangle_is_no_shell),
        cmocka_unit_test(a_leaning_cube_has_two_sloped_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
