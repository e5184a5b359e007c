/* The engine: from a request to the bytes of its files, all in memory. Every front end makes and packs
 * through it, in three steps: prepare, build, and write each output. */
#pragma once

#include "design/description.h"
#include "engine/make/arrange.h"
#include "formats/formats.h"
#include "formats/model_file.h"
#include "slicers/project.h"

/* It is needed only during job_prepare(). All but the recipe may be left at zero. */
typedef struct {
    Recipe recipe; /* not yet finished, but with its seed */

    /* The names of the files to write, whose extensions pick their formats. None asks for a 3MF. */
    const char *const *outputs;
    int output_count;

    const InputFile *project; /* the user's saved settings */
    const Slicer *opened_in;  /* the slicer that the front end will hand the file to */
    bool coloured;            /* a text maze may have ANSI colours */

    const InputFile *model;  /* the file to pack, for a shape that is not generated */
    const Recipe *made_from; /* the recipe of the toy that it shows, if the file itself cannot say */
    PackageReader *read_package;
} Request;

typedef struct {
    char *name;
    const Format *format;
    int index; /* of the bed or the toy that it holds, as its format has it */
} Output;

typedef LIST(Output) Outputs;

/* Start with all zeros, and do not move it. Release it with job_free(), even after a failure. */
typedef struct {
    LIST(Design) designs; /* a toy for each seed of --count */
    Plate plate; /* all their parts, though they may take several beds; set its progress before building */
    Plates beds; /* once built: what lies on the bed at each time */
    Project project;
    Outputs asked;   /* the files as the request names them */
    Outputs outputs; /* once built: the same, but numbered where one takes several files: m-1.3mf, m-2.3mf */
    Warnings warnings;
    bool coloured;
    Description description; /* once built: of all its toys together */
    Buffer text;             /* once built: the maze, if its kind is written as text */
} Job;

/* Reads the inputs, finishes the recipe and lays out the designs. It is quick, and refuses nearly all that
 * cannot be made. */
bool job_prepare(Job *job, const Request *request, Error *error);

/* Whether building it will take long enough for a person to want to see progress. */
bool job_is_long(const Job *job);

/* Whether it is refused, and not just warned of, if it is too large for the bed. A bed that is only stored in
 * a file does not count, since that may be the usual one, or that of someone else's printer. */
bool job_must_fit_bed(const Job *job);

/* Carves, meshes, checks the meshes, and puts them on the bed. */
bool job_build(Job *job, Error *error);

/* Warns of each print setting that was asked for, and that the outputs of a built job cannot carry to the
 * slicer (losses.c). */
void job_warn_of_losses(Job *job);

/* Adds the whole of one output to `out`. */
bool job_write(Job *job, const Output *output, Buffer *out, Error *error);

/* The project's, or else the one that most slicers start with. */
int job_first_layer_height(const Job *job);

/* The first output that a slicer prints as it is, or NULL. */
const Output *job_ready_output(const Job *job);

void job_free(Job *job);
