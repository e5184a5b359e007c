/* Every kind through every format and every slicer, in memory. The loops run over the program's own tables,
 * so a new row is tested without an edit here. */
#include "unit.h"

#include <string.h>

#include "base/text.h"
#include "engine/check/check.h"
#include "engine/make/job.h"
#include "formats/recipe_file.h"
#include "lib3mf/adapter.h"
#include "recipe/options.h"
#include "recipe/profile.h"
#include "slicers/slicer.h"

#define SUCCEEDS(call)                                                                                       \
    do {                                                                                                     \
        Error error = {0};                                                                                   \
        if (!(call)) {                                                                                       \
            print_error("%s\n", error.message);                                                              \
            _fail(__FILE__, __LINE__);                                                                       \
        }                                                                                                    \
    } while (0)

/* Each is set where the shape takes it. */
static const struct {
    const char *option, *value;
} SMALL[] = {{"seed", "7"}, {"diameter", "45"}, {"size", "40x35"}, {"cells", "2x2x2"}};

/* What each format's file must have in its first bytes, and what can be read back from it. */
typedef struct {
    const char *extension, *signature;
    bool has_mesh, has_recipe;
    const char *part; /* the only one that it can hold, or NULL */
} Expected;

static const Expected EXPECTED[] = {{".3mf", "PK\3\4", true, true},
                                    {".stl", "Mazesmith", true, false},
                                    {".scad", "//", false, true},
                                    {".svg", "<svg"},
                                    {".pdf", "%PDF-"},
                                    {".png", "PNG\r\n"},
                                    {".dxf", "SECTION", .part = "lid"}};

static const Expected *expected_of(const Format *format) {
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        if (!strcmp(EXPECTED[i].extension, format->extension))
            return &EXPECTED[i];
    }
    return NULL;
}

static void set(Recipe *recipe, const char *option, const char *value) {
    SUCCEEDS(recipe_set(recipe, option, value, FROM_FLAG, &error));
}

static Recipe small_recipe(const Shape *shape) {
    Recipe recipe = recipe_defaults(shape);
    for (int i = 0; i < COUNT_OF(SMALL); i++) {
        Error not_taken;
        recipe_set(&recipe, SMALL[i].option, SMALL[i].value, FROM_FLAG, &not_taken);
    }
    return recipe;
}

static InputFile make(Recipe recipe, const char *name, const InputFile *model) {
    const Request request = {
        .recipe = recipe, .outputs = &name, .output_count = 1, .model = model, .read_package = lib3mf_parse};
    Job job = {0};
    InputFile made = {.name = name};
    SUCCEEDS(job_prepare(&job, &request, &error) && job_build(&job, &error));
    SUCCEEDS(job_write(&job, &job.outputs.at[0], &made.bytes, &error));
    job_free(&job);
    return made;
}

static bool has_near_start(const Buffer *bytes, const char *signature) {
    const size_t length = strlen(signature), near = 100;
    for (size_t at = 0; at < near && at + length <= bytes->size; at++) {
        if (!memcmp(bytes->data + at, signature, length))
            return true;
    }
    return false;
}

/* Returns how many times a ball or a lid was taken through. */
static int assert_passes_check(const InputFile *file) {
    Inspection inspection;
    SUCCEEDS(inspect_file(&(CheckRequest){.file = file, .read_package = lib3mf_parse}, &inspection, &error));
    if (!inspection.passed)
        print_error("%s\n", inspection.problem.message);
    assert_true(inspection.passed);
    const int trials = inspection.trials.count;
    inspection_free(&inspection);
    return trials;
}

static Recipe read_back(const InputFile *file) {
    Recipe recipe;
    SUCCEEDS(recipe_file_read(&(RecipeSource){.file = file}, &recipe, &error));
    return recipe;
}

static void assert_same_file(Recipe a, Recipe b, const char *name) {
    InputFile first = make(a, name, NULL), second = make(b, name, NULL);
    assert_int_equal(first.bytes.size, second.bytes.size);
    assert_true(!memcmp(first.bytes.data, second.bytes.data, first.bytes.size));
    buffer_free(&first.bytes);
    buffer_free(&second.bytes);
}

static void take_through(Recipe recipe, const Format *format) {
    const Expected *expected = expected_of(format);
    assert_non_null(expected);
    if (expected->part) {
        set(&recipe, "lid", "screw"); /* an outline has none unless it is asked for */
        set(&recipe, "part", expected->part);
    }
    char *name = format_string("%s%s", recipe.shape->name, format->extension);
    InputFile made = make(recipe, name, NULL);
    assert_true(has_near_start(&made.bytes, expected->signature));
    if (expected->has_mesh) {
        const bool is_played = expected->has_recipe && shape_has(recipe.shape, IS_TOY);
        assert_int_equal(assert_passes_check(&made), is_played);
    }
    assert_same_file(recipe, recipe, name);
    if (expected->has_recipe)
        assert_same_file(recipe, read_back(&made), "again.stl");
    buffer_free(&made.bytes);
    free(name);
}

TEST(every_kind_is_written_in_every_format_that_it_has) {
    int files = 0;
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        for (int i = 0; i < FORMAT_COUNT && shape_has(shape, IS_GENERATED); i++) {
            if (!shape_has(shape, FORMATS[i]->features))
                continue;
            take_through(small_recipe(shape), FORMATS[i]);
            files++;
        }
    }
    assert_true(files >= 3 * FORMAT_COUNT);
}

TEST(every_kind_is_written_for_every_slicer) {
    int with_pva = 0;
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        for (int i = 0; i < SLICER_COUNT && shape_has(shape, IS_GENERATED); i++) {
            Recipe recipe = small_recipe(shape);
            set(&recipe, "slicer", SLICERS[i]->name);
            if (option_find(shape, "supports")) {
                set(&recipe, "supports", "pva");
                with_pva++;
            }
            take_through(recipe, FORMATS[0]);
        }
    }
    assert_true(with_pva >= SLICER_COUNT);
}

TEST(a_mesh_is_packed_for_every_slicer) {
    Recipe cube = small_recipe(shape_named("cube"));
    set(&cube, "style", "skeleton");
    InputFile stl = make(cube, "rods.stl", NULL);
    for (int i = 0; i < SLICER_COUNT; i++) {
        Recipe recipe = recipe_defaults(shape_named("pack"));
        set(&recipe, "slicer", SLICERS[i]->name);
        set(&recipe, "supports", "pva");
        InputFile packed = make(recipe, "packed.3mf", &stl);
        assert_int_equal(assert_passes_check(&packed), 0);
        buffer_free(&packed.bytes);
    }
    buffer_free(&stl.bytes);
}

TEST(a_text_maze_has_a_line_for_each_row) {
    Request request = {.recipe = small_recipe(shape_named("text"))};
    set(&request.recipe, "size", "9x5");
    Job job = {0};
    SUCCEEDS(job_prepare(&job, &request, &error) && job_build(&job, &error));
    int lines = 0;
    for (const char *at = job.text.data; *at; at++)
        lines += *at == '\n';
    assert_int_equal(lines, 5);
    job_free(&job);
}

TEST(text_is_stored_in_a_3mf_a_scad_and_a_profile) {
    const char *const label = "É \"<&\\#;";
    const char *const names[] = {"m.3mf", "m.scad"};
    Recipe recipe = small_recipe(shape_named("round"));
    set(&recipe, "label", label);
    for (int i = 0; i < COUNT_OF(names); i++) {
        InputFile made = make(recipe, names[i], NULL);
        const Recipe read = read_back(&made);
        buffer_free(&made.bytes);
        assert_string_equal(read.label, label);
    }
    InputFile profile = {.name = "gift.ini"};
    buffer_add_text(&profile.bytes, "label = \"É \"<&\\#;\" # for the party\n");
    Recipe from_profile = recipe_defaults(recipe.shape);
    SUCCEEDS(profile_apply(&profile, FROM_PROFILE, &from_profile, &error));
    buffer_free(&profile.bytes);
    assert_string_equal(from_profile.label, label);
}

static bool cancel(void *context, const char *stage, int percent) {
    (void)context, (void)stage, (void)percent;
    return false;
}

TEST(every_build_can_be_cancelled) {
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        if (!shape_has(shape, IS_GENERATED))
            continue;
        Job job = {0};
        SUCCEEDS(job_prepare(&job, &(Request){.recipe = small_recipe(shape)}, &error));
        job.plate.progress = (Progress){cancel};
        Error error;
        assert_false(job_build(&job, &error));
        assert_non_null(strstr(error.message, "cancelled"));
        job_free(&job);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_written_in_every_format_that_it_has),
        cmocka_unit_test(every_kind_is_written_for_every_slicer),
        cmocka_unit_test(a_mesh_is_packed_for_every_slicer),
        cmocka_unit_test(a_text_maze_has_a_line_for_each_row),
        cmocka_unit_test(text_is_stored_in_a_3mf_a_scad_and_a_profile),
        cmocka_unit_test(every_build_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
