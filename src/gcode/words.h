/* The words of a line of G-code: letters with numbers, such as G1 or. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    LETTERS = 26
};

typedef struct {
    uint32_t named; /* a bit for each letter that stands there */
    uint32_t given; /* and for each that has a number */
    double values[LETTERS];
} GcodeWords;

/* Reads "12", "-.5" or "3." and moves `text` past it. G-code has no exponents: E is an axis. */
bool gcode_number(const char **text, double *value);

/* Reads a letter, which it gives as a capital, and its number. The code is -1 unless that is whole. */
bool gcode_command(const char **text, char *letter, int *code);

/* False if anything but words, a checksum and remarks in brackets follows. */
bool gcode_words(const char *text, GcodeWords *words);

static inline bool words_name(const GcodeWords *words, char letter) {
    return words->named >> (letter - 'A') & 1;
}

static inline bool words_give(const GcodeWords *words, char letter) {
    return words->given >> (letter - 'A') & 1;
}

/* 0 for a letter that has none. */
static inline double words_value(const GcodeWords *words, char letter) {
    return words_give(words, letter) ? words->values[letter - 'A'] : 0;
}
