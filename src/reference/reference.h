/* The manual page, shell completion and docs/options.md, written at build time from the program's own tables.
 */
#pragma once

#include "cli/help.h"

/* Each prints a whole file. */
void print_manual_page(void);
void print_markdown(void);
void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);
