/* `mazesmith remake`. */
#include "cli/commands.h"
#include "cli/deliver.h"
#include "cli/inputs.h"
#include "cli/picture.h"
#include "cli/source_files.h"

static bool remake(const RecipeSource *source, const Arguments *arguments, Error *error) {
    Recipe stored;
    if (!recipe_file_read(source, &stored, error))
        return false;
    if (recipe_lacks_seed(&stored) && !arguments_value(arguments, "seed"))
        return refuse(error, "%s names no seed, so it does not say which maze it is; add --seed",
                      source->file->name);
    Recipe recipe;
    if (!input_toy(arguments, stored.shape, &stored, &recipe, source->warnings, error))
        return false;
    if (recipe_source(&recipe, "traced") == FROM_FILE && !source->maze && !source->preset)
        picture_note_path(&recipe, source->file->name);
    warn_if_project_is_left_out(source->file, arguments, source->warnings);
    return deliver(&recipe, NULL, NULL, source->warnings, arguments, error);
}

bool run_remake(const Command *command, const Arguments *arguments, Error *error) {
    (void)command;
    if (!arguments_expect_operands(
            arguments, 1, "a FILE: a 3MF or .scad from Mazesmith, or a Customizer preset file", error))
        return false;
    SourceFiles files;
    const bool done = source_files_read(arguments->operands.at[0], arguments, &files, error) &&
                      remake(&files.source, arguments, error);
    source_files_free(&files);
    return done;
}
