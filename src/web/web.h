/* The engine as the web page calls it: a WASI program that answers one question and ends.
 *
 * A question comes on standard input: one line of JSON, and then the bytes of the files that its "files"
 * lists by name and size. The answer goes to standard output: one line of JSON, and then the bytes that it
 * refers to. Progress goes to standard error, one line of JSON at a time.
 * plugins/web/src/engine/messages.ts gives the members of each question and answer. */
#pragma once

#include "base/json.h"
#include "engine/make/job.h"

enum {
    MAX_FILES = 2
};

typedef struct {
    json_t *question;
    InputFile files[MAX_FILES];
    int file_count;
    Progress progress;

    json_t *answer; /* an object, which the functions below fill */
    Buffer bytes;   /* those that follow it */
} Exchange;

/* Adds bytes to the answer, and returns a new reference to them: {"$bytes": [offset, size]}. */
json_t *exchange_attach(Exchange *exchange, const void *bytes, size_t size);

/* A member of the question, or "" if it has no such text. */
const char *exchange_text(const Exchange *exchange, const char *key);

/* ---- The questions. One that fails is answered with a "refusal" in plain words. ---- */

/* The option table, and what each toy starts with (table.c). */
bool answer_table(Exchange *exchange, Error *error);

/* The state of the form (design.c). */
bool answer_form(Exchange *exchange, Error *error);

/* The model and its facts; a small picture; files to save; the verdict on a sliced file (make.c). */
bool answer_scene(Exchange *exchange, Error *error);
bool answer_picture(Exchange *exchange, Error *error);
bool answer_files(Exchange *exchange, Error *error);
bool answer_check(Exchange *exchange, Error *error);

/* What a dropped file holds (open.c). */
bool answer_open(Exchange *exchange, Error *error);

/* ---- For those ---- */

/* The recipe that a question's "shape" and "values" give, with a seed. `project` is the user's slicer
 * settings, or NULL (design.c). */
bool design_asked_for(const Exchange *exchange, const InputFile *project, Recipe *recipe, Error *error);

/* Adds what is drawn and played (scene.c), and what is told in words (facts.c), of a built job. */
void add_model(Exchange *exchange, const Job *job);
void add_facts(json_t *answer, const Job *job);

/* Adds the steps from a file of that job to a finished toy. A 3MF `is_ready` for the slicer (facts.c). */
void add_steps(json_t *answer, const Job *job, bool is_ready);

/* Says what a file is that neither Mazesmith nor a slicer wrote for us, and what to do here. It leaves the
 * error as it is for any other (foreign.c). */
void explain_foreign_file(const InputFile *file, Error *error);
