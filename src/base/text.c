#include "base/text.h"

#include <string.h>

#include "base/memory.h"

bool text_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static char text_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

char *text_make_lower(char *text) {
    for (char *c = text; *c; c++)
        *c = text_lower(*c);
    return text;
}

char *text_capitalise(char *text) {
    if (*text >= 'a' && *text <= 'z')
        *text += 'A' - 'a';
    return text;
}

bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool same_letter(char a, char b) {
    return (a == '_' ? '-' : text_lower(a)) == (b == '_' ? '-' : text_lower(b));
}

bool text_loosely_starts_with(const char *text, const char *start) {
    for (; *start; text++, start++)
        if (!same_letter(*text, *start))
            return false;
    return true;
}

bool text_loosely_equals(const char *a, const char *b) {
    return text_loosely_starts_with(a, b) && a[strlen(b)] == '\0';
}

bool text_loosely_ends_with(const char *text, const char *end) {
    const size_t length = strlen(text);
    return length >= strlen(end) && text_loosely_equals(text + length - strlen(end), end);
}

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

const char *text_skip_spaces(const char *text) {
    while (is_space(*text))
        text++;
    return text;
}

char *text_trim(char *text) {
    text += text_skip_spaces(text) - text;
    for (size_t length = strlen(text); length && is_space(text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

char *text_next_line(char **cursor) {
    char *line = *cursor;
    if (!line || !*line)
        return NULL;
    *cursor = line + strcspn(line, "\n");
    if (**cursor)
        *(*cursor)++ = '\0';
    return line;
}

enum {
    LONGEST_NAME = 40
};

/* Insertions, deletions, changes and swaps of neighbours that turn one name into the other. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i && j)
                best = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                           cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    const size_t typed_length = strlen(suggestion->typed);
    const size_t length = strlen(name);
    if (typed_length > LONGEST_NAME || length > LONGEST_NAME)
        return;
    int distance = edit_distance(suggestion->typed, (int)typed_length, name, (int)length);
    if (typed_length >= 3 && text_loosely_starts_with(name, suggestion->typed))
        distance = MIN(distance, 1);
    /* People seldom miss the first letter, so without it "name" is not taken for "base". */
    const int tolerated = same_letter(*name, *suggestion->typed) ? 1 + (int)length / 4 : (int)length / 5;
    if (distance <= tolerated && (!suggestion->closest || distance < suggestion->distance)) {
        suggestion->closest = name;
        suggestion->distance = distance;
    }
}

const char *plural(int count) {
    return count == 1 ? "" : "s";
}

const char *article_before(const char *number) {
    const bool is_eleven_or_eighteen =
        number[0] == '1' && (number[1] == '1' || number[1] == '8') && !text_is_digit(number[2]);
    return number[0] == '8' || is_eleven_or_eighteen ? "an" : "a";
}

const char *path_file_name(const char *path) {
#ifdef _WIN32
    static const char SLASHES[] = "/\\";
    const bool has_drive = path[0] && path[1] == ':';
    const char *name = has_drive ? path + strlen("C:") : path;
#else
    static const char SLASHES[] = "/";
    const char *name = path;
#endif
    for (const char *at = name; *at; at++)
        if (strchr(SLASHES, *at))
            name = at + 1;
    return name;
}
