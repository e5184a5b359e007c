#include "unit.h"

#include "design/design.h"
#include "design/steps.h"
#include "recipe/options.h"
#include "recipe/profile.h"

TEST(every_default_is_a_value_of_its_option) {
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        FOR_OPTIONS_OF (shape, option) {
            OptionValue value;
            Error error;
            assert_true(!option->preset || option_parse(option, option->preset, &value, &error));
        }
    }
}

TEST(no_shape_has_two_options_of_one_name) {
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        FOR_OPTIONS_OF (shape, option)
            assert_ptr_equal(option_find(shape, option->name), option);
    }
}

TEST(built_in_profiles_suit_every_printed_shape) {
    const char *const names[] = {"solid", "draft", "pva"};
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        for (int i = 0; i < COUNT_OF(names) && shape_has(shape, IS_PRINTED); i++) {
            Recipe recipe = {.shape = shape};
            InputFile file = {.name = names[i]};
            Error error;
            assert_true(profile_built_in(names[i], &file.bytes));
            assert_true(profile_apply(&file, FROM_PROFILE, &recipe, &error));
            assert_int_equal(recipe.layer_height, i == 1 ? 250 : 150);
            buffer_free(&file.bytes);
        }
    }
}

TEST(the_solid_profile_holds_the_defaults) {
    Recipe recipe = recipe_defaults(shape_named("cube"));
    InputFile file = {.name = "solid"};
    Error error;
    assert_true(profile_built_in(file.name, &file.bytes) &&
                profile_apply(&file, FROM_PROFILE, &recipe, &error));
    FOR_OPTIONS_OF (recipe.shape, option)
        assert_true(!option_is_stored(option) || recipe_has_default(&recipe, option->name));
    buffer_free(&file.bytes);
}

TEST(a_later_source_wins_a_conflict_and_a_tie_is_refused) {
    for (Source source = FROM_FILE; source <= FROM_FLAG; source++) {
        Recipe recipe = recipe_defaults(shape_named("rect"));
        Warnings warnings = {0};
        Error error;
        assert_true(recipe_set(&recipe, "cells", "8x8", source, &error));
        assert_true(recipe_set(&recipe, "size", "50x50", FROM_FLAG, &error));
        assert_int_equal(recipe_finish(&recipe, &warnings, &error), source == FROM_FILE);
        assert_int_equal(recipe_value(&recipe, option_of(recipe.shape, "cells")).extent.x,
                         source == FROM_FILE ? 0 : 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_is_a_value_of_its_option),
        cmocka_unit_test(no_shape_has_two_options_of_one_name),
        cmocka_unit_test(built_in_profiles_suit_every_printed_shape),
        cmocka_unit_test(the_solid_profile_holds_the_defaults),
        cmocka_unit_test(a_later_source_wins_a_conflict_and_a_tie_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
