/* A list of labels, one to a line: as people type it, paste it, or save a spreadsheet's column. */
#pragma once

#include "base/input.h"
#include "base/memory.h"

/* Stands for a line break in a list that has none, so that a command can hold one. */
#define NAME_SEPARATOR '|'

/* Each is a label as base/label_text.h has it. All zeros is empty; release it with name_list_free(). */
typedef LIST(char *) NameList;

/* Passes over blank lines, and over a heading with a warning. Refuses what may be several columns. Release
 * the list even then. */
bool name_list_parse(const char *text, NameList *names, Warnings *warnings, Error *error);

/* The same for a file, which must have a name in it. Errors and warnings name the file. */
bool name_list_read(const InputFile *file, NameList *names, Warnings *warnings, Error *error);

/* The text that parses to just these names, and warns of nothing. The caller frees it. */
char *name_list_text(char *const *names, int count);

void name_list_free(NameList *names);
