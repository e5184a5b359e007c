/* Text as people type and save it, handled the same way in every locale. */
#pragma once

#include "base/buffer.h"

bool text_is_digit(char c);

/* Lowers ASCII letters in place, and returns the text. */
char *text_make_lower(char *text);

/* Raises the first letter in place, if that is ASCII, and returns the text. */
char *text_capitalise(char *text);

bool text_starts_with(const char *text, const char *start);

/* Loosely: these three ignore ASCII case, and take '_' for '-'. */
bool text_loosely_equals(const char *a, const char *b);
bool text_loosely_starts_with(const char *text, const char *start);
bool text_loosely_ends_with(const char *text, const char *end);

const char *text_skip_spaces(const char *text);

/* Cuts the spaces off both ends in place, and returns the new start. */
char *text_trim(char *text);

/* Ends the line at `*cursor` with a NUL, returns it and moves on. NULL after the last line. */
char *text_next_line(char **cursor);

/* Remembers which of the names offered is closest to a misspelt one. Set `typed`, then offer each name. */
typedef struct {
    const char *typed;
    const char *closest; /* NULL while none is close */
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

/* "s", unless the count is 1. */
const char *plural(int count);

/* "a" or "an", as it is said before this number: an 8, an 11.5, a 110. */
const char *article_before(const char *number);

/* The last part of a path, inside the same string. On Windows both kinds of slash part it. */
const char *path_file_name(const char *path);
