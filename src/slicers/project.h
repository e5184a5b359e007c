/* A user's own slicer settings (--project): what they say about the printer, and the parts that make our 3MF
 * a whole project for it. */
#pragma once

#include "base/input.h"
#include "container/zip_read.h"
#include "slicers/settings.h"
#include "slicers/slicer.h"

enum {
    MAX_EXTRUDERS = 16
};

typedef struct Surroundings Surroundings;

typedef LIST(Polyline) Areas;

void areas_free(Areas *areas);

/* Where one of several nozzles can print. */
typedef struct {
    Polyline reach; /* empty if that is the whole bed */
    Areas excluded;
} Nozzle;

/* Lengths are microns, in the coordinates of the slicer's 3MF files. All zeros is no project.
 * Release it with project_free(), even after a failure. */
struct Project {
    char *name; /* of its file, for messages */
    const Slicer *slicer;
    Buffer saved;   /* the file's bytes, from which each plate's settings start */
    void *settings; /* the slicer's own */

    Polyline bed;   /* the outline of the printable area */
    Areas excluded; /* the parts of it that the printer cannot use, such as under clips */
    int height, first_layer_height, nozzle; /* each 0 if unknown */

    /* Extruders are counted from 0 here. In some slicers they are the filaments of one nozzle. */
    int extruders;
    bool soluble[MAX_EXTRUDERS]; /* it holds PVA or the like */
    bool unfit[MAX_EXTRUDERS];   /* to print the maze: it is disabled, or holds other support material */
    Nozzle nozzles[MAX_EXTRUDERS];
    int nozzle_of[MAX_EXTRUDERS]; /* each extruder's, counted from 1; 0 if the slicer picks one */

    int build_extruder; /* counted from 1; the engine sets it once the designs are laid out */

    /* Known once it has taken a plate. */
    Settings changes;   /* to the user's own settings, on any plate so far */
    Settings overrides; /* for each of our objects, against this user's settings */
};

/* What the user gave: a ZIP file, or else the bytes of any other. */
typedef struct {
    ZipReader *archive;
    Buffer bytes;
} ProjectFile;

/* One slicer's projects. No error here names the file: project_read() adds that. */
struct ProjectKind {
    const char *how_to_save;   /* the menu item that makes such a file */
    const char *extruder_noun; /* the slicer's word for what holds one material */
    bool refuses_layers_above_nozzle;
    /* As it opens an item that is one mesh, it adds the middle of that mesh's bounds to the item's place. */
    bool expects_centred_meshes;

    /* Whether the slicer saved this file. */
    bool (*recognises)(const ProjectFile *file);

    /* Fills in the settings, and what they say about the printer. The file is closed afterwards. Two slicers
     * with the same `read` take each other's projects. */
    bool (*read)(ProjectFile *file, Project *project, Error *error);
    void (*free_settings)(void *settings); /* never given NULL */

    /* The value that holds for the maze. It is empty if the project lacks it, or only has a formula. */
    SettingValue (*get)(const Project *project, const char *key);

    /* What these settings would print beside the parts of a plate. */
    Surroundings (*surroundings)(const Project *project, const Plate *plate);

    /* ---- NULL for a slicer that takes no project from us, so that our file stays a plain one ---- */

    /* Gives it the print settings of a plate that is placed. */
    void (*adapt)(Project *project, const Plate *plate, Warnings *warnings);

    /* Call it through project_set(). */
    void (*set)(Project *project, const char *key, const char *value);

    /* Adds the parts that hold the settings, without any that is private. */
    void (*add_parts)(const Project *project, ZipWriter *package);

    /* The extension and the content type of those parts, in turn and then NULL. May be NULL for any. */
    const char *const *content_types;
};

/* Whether our 3MF holds the user's settings. `project` may be NULL. */
bool project_is_written(const Project *project);

void project_free(Project *project);

/* ---- For slicers ---- */

/* Whether a setting has that value, in any letter case. */
bool project_has(const Project *project, const char *key, const char *value);

/* A setting in thousandths, so in microns for a length; `otherwise` if it is no plain number. */
int project_length(const Project *project, const char *key, int otherwise);

/* Sets a value, and notes that among the changes, which the summary names. The key is not copied. */
void project_set(Project *project, const char *key, const char *value);

/* A value that the user has not asked for. The words name no key. */
typedef struct {
    const char *key, *value;
    const char *reason; /* "vase mode would print only the rim" */
    const char *deed;   /* "turn it off" */
} Correction;

/* Sets it, and warns. If our file cannot hold the setting, the warning asks the user to change it. */
void project_correct(Project *project, Correction correction, Warnings *warnings);

/* The warning alone, of a correction that our file makes. */
void warn_of_correction(Correction correction, Warnings *warnings);

/* The extruder, counted from 1, that prints the parts. It holds no PVA. */
int plate_build_extruder(const Plate *plate);

/* The one that prints above a change of colour. It is 0 unless the slicer makes that change from a second
 * filament, and a project shows that the user has one. */
int plate_second_colour_extruder(const Plate *plate);

/* That, or the one with the PVA; 0 if the plate prints from one extruder. */
int plate_second_extruder(const Plate *plate);
