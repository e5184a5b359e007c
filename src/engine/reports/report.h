/* What the engine says of its work: as JSON for programs, and as rows of a summary for people. Each json_t
 * that is returned is a new reference, and the caller releases the notes. */
#pragma once

#include "base/json.h"
#include "design/description.h"
#include "design/estimate.h"
#include "engine/make/job.h"

/* For a built job. */
json_t *job_report(const Job *job);
Notes job_summary(const Job *job);

/* That report without "mazes", which is large for a set. */
json_t *job_brief_report(const Job *job);

/* ---- For the files that make them ---- */

/* The command that makes a recipe again, for a project if that is not NULL. The caller frees it. */
char *report_command(const Recipe *recipe, const Project *project);

/* The format's version, the recipe, and that command. */
json_t *report_begin(const Recipe *recipe, const Project *project);

/* Lists of x, y and z. A point is in microns, and its list in millimetres. */
json_t *json_vector(Vector v);
json_t *json_moved_point(Point3 point, Point3 by);

typedef struct {
    Vector size_mm;
    double grams;
    int triangles;
} Measures;

void report_add_measures(json_t *report, Measures measures);
void report_add_warnings(json_t *report, const Warnings *warnings);

void summary_add_measures(Notes *summary, Measures measures);
void summary_add_command(Notes *summary, const char *label, const Recipe *recipe, const Project *project);

/* For all its plates (steps.c). */
Estimate job_estimate(const Job *job);
void notes_add_estimate(Notes *notes, const Estimate *estimate);

/* The rows that lead from a file to a finished toy: what to buy, what to do in the slicer, and putting the
 * ball in. Those in the slicer are left out unless a file `is_ready` for one. */
void notes_add_steps(Notes *steps, const Job *job, bool is_ready);
