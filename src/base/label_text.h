/* A label as it is typed and stored. In it \n breaks a line, \\n stands for those two characters, and any
 * other backslash for itself. The caller frees each result. */
#pragma once

/* The text that it stands for, with a newline for each break. */
char *label_lines(const char *label);

/* The same with a space for each break. */
char *label_on_one_line(const char *label);

/* The label that stands for a text which has no breaks. */
char *label_of_plain_text(const char *text);

/* The same label with \n for each real line break within it, and a space for each tab. */
char *label_as_typed(const char *label);

/* A label with each word on a line of its own. If it is one word, that is cut into `lines` even parts. */
char *label_stacked(const char *label, int lines);
