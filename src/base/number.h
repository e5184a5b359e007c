/* Decimal numbers to and from text, without the locale. Lengths are whole microns throughout the program. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define PI 3.14159265358979323846

enum {
    MICRONS_PER_MM = 1000,
    MAX_DECIMALS = 7,
};

typedef struct {
    char text[32];
} NumberText;

/* Writes value / 10^decimals without trailing zeros, and returns the end. It may scribble on 30 bytes in all,
 * and adds no NUL. */
char *number_write(char *out, int64_t value, int decimals);

NumberText number_text(int64_t value, int decimals);

/* A length as millimetres, for use within one expression. */
#define MM(microns) (number_text(microns, 3).text)

/* A real number with at most that many decimals. */
NumberText number_rounded(double value, int decimals);

/* Its text, for use within one expression. */
#define ROUNDED(value, decimals) (number_rounded(value, decimals).text)

/* Reads "3", "3.175", "3,175" or "1e-2", and moves `text` past it and the spaces behind. */
bool number_read_real(const char **text, double *value);

/* Reads a whole value that a slicer stored, as thousandths. There a comma parts values, so it is no number.
 */
bool number_read_stored(const char *text, int *thousandths);
