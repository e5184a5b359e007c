/* What Mazesmith knows of a slicer. Each has a folder here, and a row in slicers.c.
 *
 * One plain 3MF serves them all: every slicer adds its own settings to it, and passes over the others'. Only
 * soluble supports and projects make a file that is meant for one. */
#pragma once

#include "container/xml_write.h"
#include "container/zip_write.h"
#include "design/plate.h"
#include "gcode/dialect.h"
#include "slicers/installation.h"
#include "slicers/saved.h"

typedef struct Hazard Hazard;
typedef struct ProjectKind ProjectKind;

/* A support body has the name of its part, and then this. Readers know it by that. */
#define SUPPORT_NAME_ENDING " PVA"

/* A part as a 3MF holds it, with the ids of its objects. */
typedef struct {
    const Design *design;
    const Part *part;
    int mesh_id;
    int support_id; /* 0 if it has no support body */
    int item_id;    /* what the build places: the mesh, or else the group of both */
    int lift;       /* by which its mesh is written lower and its item raised, in the units of the mesh */
    char *recipe;   /* as files store it, with --part naming this part */
} FileObject;

typedef LIST(FileObject) FileObjects;

/* The part's name, and after a space its recipe: for slicers that keep only names when they save a file. The
 * caller frees it. */
char *file_object_name_with_recipe(const FileObject *object);

struct Slicer {
    const char *name;        /* the value of --slicer */
    const char *title;       /* as its makers write it */
    const char *short_title; /* for the label of a row in a summary */
    bool sets_layer_height;  /* of an object in a plain 3MF */

    /* What becomes of a change of colour from one spool, or what the user must do for it: a clause. */
    const char *colour_change_advice;
    bool takes_colour_change; /* from the file, with one spool */
    bool colours_by_filament; /* the second colour can be another filament of the print, as PVA is */

    /* It can crash on a file that names a filament which the user has not listed. */
    bool needs_every_filament;

    /* The attribute, with its value, that asks for soluble supports under a triangle. NULL if the slicer
     * needs them as a mesh. */
    const char *support_paint;

    const Hazard *hazards;

    /* A word that the model's metadata must not hold, or NULL. */
    const char *forbidden_word;

    /* What the user must know to open a plain 3MF with PVA: a clause, or NULL. */
    const char *pva_advice;

    /* ---- Its dialect of 3MF: any of these may be NULL ---- */

    const char *namespace_attribute, *namespace_name;
    /* Adds <metadata> elements to the model, or to the <metadatagroup> of a part's mesh or support body. */
    void (*write_model_metadata)(const Plate *plate, Xml *xml);
    void (*write_mesh_metadata)(const Plate *plate, const FileObject *object, Xml *xml);
    void (*write_support_metadata)(const Plate *plate, const FileObject *object, Xml *xml);
    /* Adds its own parts to the package. */
    void (*add_parts)(const Plate *plate, const FileObjects *objects, ZipWriter *package);
    /* Marks the objects of a file that is being read, by what its dialect says of them. */
    bool (*mark_saved)(ZipReader *package, SavedModel *model, Error *error);

    const GcodeDialect *gcode;
    const ProjectKind *project;
    const Installation *installation;
};

extern const Slicer *const SLICERS[];
extern const int SLICER_COUNT;

/* The slicer for a value of --slicer or --open, which is NULL for NO_SLICER; and the other way round. */
const Slicer *slicer_chosen(int choice);
int slicer_choice(const Slicer *slicer);
