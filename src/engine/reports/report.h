/* What the engine says of its work: as JSON for programs, and as rows of a summary for people. Each json_t
 * that is returned is a new reference, and the caller releases the notes. */
#pragma once

#include "base/json.h"
#include "design/description.h"
#include "engine/make/job.h"

/* For a built job. */
json_t *job_report(const Job *job);
Notes job_summary(const Job *job);

/* Those rows of the summary that say how to print it, for a front end that tells the rest in its own way. */
Notes job_printing_notes(const Job *job);

/* ---- For the files that make them ---- */

/* The command that makes a recipe again, for a project if that is not NULL. The caller frees it. */
char *report_command(const Recipe *recipe, const Project *project);

/* The format's version, the recipe, and that command. */
json_t *report_begin(const Recipe *recipe, const Project *project);

typedef struct {
    Vector size_mm;
    double grams;
    int triangles;
} Measures;

Measures part_measures(const Part *part);
Measures plate_measures(const Plate *plate);
void report_add_measures(json_t *report, Measures measures);
void report_add_warnings(json_t *report, const Warnings *warnings);

void summary_add_measures(Notes *summary, Measures measures);
void summary_add_command(Notes *summary, const char *label, const Recipe *recipe, const Project *project);
