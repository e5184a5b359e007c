/* The manual page, shell completion and docs/options.md, written at build time from the program's own tables.
 */
#pragma once

#include <string.h>

#include "cli/help.h"

static inline bool starts_group(const Options *options, int place) {
    return place == 0 || strcmp(options->at[place]->group, options->at[place - 1]->group) != 0;
}

/* Each prints a whole file. */
void print_manual_page(void);
void print_markdown(void);
void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);
