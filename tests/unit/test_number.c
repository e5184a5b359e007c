#include "unit.h"

#include <stdio.h>

#include "base/number.h"
#include "recipe/options.h"

/* In microns, or -1. */
static int64_t length_of(const char *text) {
    const Option any_length = {.name = "length", .type = TYPE_LENGTH, .max = 1000000};
    OptionValue value;
    Error error;
    return option_parse(&any_length, text, &value, &error) ? value.number : -1;
}

TEST(every_spelling_of_a_length_is_one_value) {
    const char *const spellings[] = {"3.175",  "3,175",      "3.175MM",  "1/8in",   "0.125in",
                                     ".125\"", " 3.175 mm ", "0,3175cm", "3175e-3", "+3.175"};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        assert_int_equal(length_of(spellings[i]), 3175);
}

TEST(what_is_no_length_is_not_read) {
    const char *const wrong[] = {"",   "nan", "inf",  "3x",    "mm",  ".",  "1/0",
                                 "1/", "3e",  "0x10", "1.2.3", "3 4", "--3"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_int_equal(length_of(wrong[i]), -1);
}

TEST(huge_numbers_do_not_wrap_round_into_range) {
    assert_int_equal(length_of("1e999"), -1);
    assert_int_equal(length_of("18446744073709551619"), -1);
    assert_int_equal(length_of("4294970.296"), -1);
}

TEST(numbers_are_written_without_needless_digits) {
    assert_string_equal(MM(0), "0");
    assert_string_equal(MM(-5), "-0.005");
    assert_string_equal(MM(3175), "3.175");
    assert_string_equal(MM(100000), "100");
    assert_string_equal(MM(1234567800), "1234567.8");
    assert_string_equal(number_text(INT64_MIN, 0).text, "-9223372036854775808");
}

TEST(digits_are_those_of_printf) {
    for (long long value = 0; value < 3000000000LL; value += value < 200000 ? 1 : 9973) {
        char expected[32];
        snprintf(expected, sizeof expected, "%lld", value);
        assert_string_equal(number_text(value, 0).text, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_length_is_one_value),
        cmocka_unit_test(what_is_no_length_is_not_read),
        cmocka_unit_test(huge_numbers_do_not_wrap_round_into_range),
        cmocka_unit_test(digits_are_those_of_printf),
        cmocka_unit_test(numbers_are_written_without_needless_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
