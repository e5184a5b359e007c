#include "base/number.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* Larger values are read as this one, which is outside every option's range. */
#define HUGE_VALUE 1e11

/* Much of the time of writing a 3MF is spent here, so eight digits are split at once, one to a byte. */
static char *write_digits(char *out, uint64_t value, int least_digits) {
    enum {
        EIGHT_DIGITS = 100000000
    };
    if (value >= EIGHT_DIGITS)
        return write_digits(write_digits(out, value / EIGHT_DIGITS, 1), value % EIGHT_DIGITS, 8);
    const uint64_t fours = value / 10000 | value % 10000 << 32;
    const uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007fU;
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000fU;
    const uint64_t digits = tens | (twos - 10 * tens) << 8;
    const int skipped = __builtin_ctzll(digits | (uint64_t)1 << 8 * (8 - least_digits)) / 8;
    const uint64_t text = (digits | 0x3030303030303030U) >> 8 * skipped;
    for (int i = 0; i < 8; i++)
        out[i] = (char)(text >> 8 * i);
    return out + 8 - skipped;
}

char *number_write(char *out, int64_t value, int decimals) {
    const uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    *out = '-';
    char *end = write_digits(out + (value < 0), size, decimals + 1);
    if (!decimals)
        return end;
    memmove(end - decimals + 1, end - decimals, MAX_DECIMALS);
    end[-decimals] = '.';
    while (*end == '0')
        end--;
    return *end == '.' ? end : end + 1;
}

NumberText number_text(int64_t value, int decimals) {
    NumberText number;
    *number_write(number.text, value, decimals) = '\0';
    return number;
}

static int read_digits(const char **text, double *value) {
    int count = 0;
    for (; text_is_digit(**text); (*text)++, count++)
        *value = *value * 10 + (**text - '0');
    return count;
}

static double read_sign(const char **text) {
    const char sign = **text;
    if (sign == '-' || sign == '+')
        (*text)++;
    return sign == '-' ? -1 : 1;
}

static bool read_value(const char **text, double *value) {
    const char *at = text_skip_spaces(*text);
    const double sign = read_sign(&at);
    double digits = 0;
    double exponent = 0;
    int decimals = 0;
    const int whole = read_digits(&at, &digits);
    if (*at == '.' || (*at == ',' && text_is_digit(at[1]))) {
        at++;
        decimals = read_digits(&at, &digits);
    }
    if (whole + decimals == 0)
        return false;
    if (*at == 'e' || *at == 'E') {
        at++;
        const double exponent_sign = read_sign(&at);
        if (!read_digits(&at, &exponent))
            return false;
        exponent *= exponent_sign;
    }
    exponent = CLAMP(exponent - decimals, -300, 300);
    digits = exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent);
    if (*at == '/') {
        double divisor = 0;
        at++;
        if (!read_digits(&at, &divisor) || divisor == 0)
            return false;
        digits /= divisor;
    }
    *value = sign * fmin(digits, HUGE_VALUE);
    *text = text_skip_spaces(at);
    return true;
}

bool number_read(const char **text, int64_t *millionths) {
    double value = 0;
    if (!read_value(text, &value))
        return false;
    *millionths = llround(value * 1e6);
    return true;
}

bool number_read_length(const char **text, int64_t *microns) {
    static const struct {
        const char *name;
        double microns;
    } units[] = {{"mm", 1000},  {"cm", 10000}, {"inches", 25400}, {"inch", 25400},
                 {"in", 25400}, {"\"", 25400}, {"", 1000}};
    double value = 0;
    if (!read_value(text, &value))
        return false;
    int unit = 0;
    while (!text_starts_with(*text, units[unit].name))
        unit++;
    *text = text_skip_spaces(*text + strlen(units[unit].name));
    *microns = llround(value * units[unit].microns);
    return true;
}
