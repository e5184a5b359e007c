#include "base/number.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* Larger values are read as this one, which is outside every option's range. */
#define HUGE_VALUE 1e11

/* Keeps a power of ten within the range of a double. */
#define LARGEST_EXPONENT 300

static const char DIGIT_PAIRS[] = "00010203040506070809101112131415161718192021222324"
                                  "25262728293031323334353637383940414243444546474849"
                                  "50515253545556575859606162636465666768697071727374"
                                  "75767778798081828384858687888990919293949596979899";

/* Writes from the right, two digits at a time, with leading zeros up to `least_digits`. Returns the end. */
static char *write_digits(char *out, uint64_t value, int least_digits) {
    int count = 1;
    for (uint64_t power = 10; power <= value; power *= 10)
        count++;
    count = MAX(count, least_digits);
    for (char *pair = out + count; pair - out >= 2; pair -= 2) {
        memcpy(pair - 2, DIGIT_PAIRS + 2 * (value % 100), 2);
        value /= 100;
    }
    if (count % 2 == 1)
        out[0] = (char)('0' + value);
    return out + count;
}

/* A 3MF takes from here each number that its table of spellings lacks, so this is kept fast. */
char *number_write(char *out, int64_t value, int decimals) {
    assert(decimals >= 0 && decimals <= MAX_DECIMALS);
    const uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    if (value < 0)
        *out++ = '-';
    char *end = write_digits(out, magnitude, decimals + 1);
    if (decimals == 0)
        return end;

    /* Make room for the point. A move of a fixed size compiles to a few instructions. */
    char *point = end - decimals;
    memmove(point + 1, point, MAX_DECIMALS);
    *point = '.';
    char *last = point + decimals;
    while (*last == '0')
        last--;
    return last == point ? point : last + 1;
}

NumberText number_text(int64_t value, int decimals) {
    NumberText number;
    *number_write(number.text, value, decimals) = '\0';
    return number;
}

NumberText number_rounded(double value, int decimals) {
    return number_text(llround(value * pow(10, decimals)), decimals);
}

/* Appends the digits at `text` to `value`, and returns how many there were. */
static int read_digits(const char **text, double *value) {
    int count = 0;
    while (text_is_digit(**text)) {
        *value = *value * 10 + (**text - '0');
        (*text)++;
        count++;
    }
    return count;
}

static double read_sign(const char **text) {
    const char sign = **text;
    if (sign == '-' || sign == '+')
        (*text)++;
    return sign == '-' ? -1 : 1;
}

bool number_read_real(const char **text, double *value) {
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
    exponent = CLAMP(exponent - decimals, -LARGEST_EXPONENT, LARGEST_EXPONENT);
    digits = exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent);
    *value = sign * fmin(digits, HUGE_VALUE);
    *text = text_skip_spaces(at);
    return true;
}

bool number_read_stored(const char *text, int *thousandths) {
    const double largest = 1e6;
    double value = 0;
    if (strchr(text, ',') || !number_read_real(&text, &value) || *text || fabs(value) > largest)
        return false;
    *thousandths = (int)lround(value * 1000);
    return true;
}
