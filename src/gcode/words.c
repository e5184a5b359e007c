#include "gcode/words.h"

#include <math.h>

#include "base/memory.h"
#include "base/text.h"

bool gcode_number(const char **text, double *value) {
    const double largest = 1e12; /* beyond anything real, and still safe to round to an integer */
    const char *at = text_skip_spaces(*text);
    const bool is_negative = *at == '-';
    if (*at == '-' || *at == '+')
        at++;
    if (!text_is_digit(*at) && !(*at == '.' && text_is_digit(at[1])))
        return false;
    double digits = 0;
    double divisor = 1;
    for (; text_is_digit(*at); at++)
        digits = MIN(digits * 10 + (*at - '0'), largest);
    if (*at == '.') {
        for (at++; text_is_digit(*at); at++) {
            if (divisor < largest) {
                digits = digits * 10 + (*at - '0');
                divisor *= 10;
            }
        }
    }
    *value = (is_negative ? -digits : digits) / divisor;
    *text = at;
    return true;
}

static int letter_index(char c) {
    if (c >= 'a' && c <= 'z')
        return c - 'a';
    return c >= 'A' && c <= 'Z' ? c - 'A' : -1;
}

bool gcode_command(const char **text, char *letter, int *code) {
    const double largest_code = 10000;
    const char *at = text_skip_spaces(*text);
    const int index = letter_index(*at);
    if (index < 0 || !text_is_digit(at[1]))
        return false;
    at++;
    double number = 0;
    gcode_number(&at, &number);
    *letter = (char)('A' + index);
    *code = number == floor(number) && number < largest_code ? (int)number : -1;
    *text = at;
    return true;
}

bool gcode_words(const char *text, GcodeWords *words) {
    words->named = words->given = 0;
    for (text = text_skip_spaces(text); *text && *text != '*'; text = text_skip_spaces(text)) {
        if (*text == '(') {
            while (*text && *text != ')')
                text++;
            if (*text)
                text++;
            continue;
        }
        const int letter = letter_index(*text);
        if (letter < 0)
            return false;
        text++;
        words->named |= 1U << letter;
        if (gcode_number(&text, &words->values[letter]))
            words->given |= 1U << letter;
    }
    return true;
}
