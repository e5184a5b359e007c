/* A plain file is read here, and for any other OpenSCAD is asked. Either way, whatever else could change the
 * render is a reason to refuse. */
#include "formats/scad/read.h"

#include <string.h>

#include "base/printable.h"
#include "base/text.h"
#include "formats/scad/arguments.h"
#include "formats/scad/ask.h"
#include "formats/scad/library.h"
#include "formats/scad/script.h"
#include "recipe/migration.h"
#include "recipe/stored.h"

/* ---- Our comments ---- */

/* The line that starts with a mark, from the mark on. NULL if there is none. */
static const char *find_mark(const char *text, const char *mark) {
    for (text = text_skip_spaces(text); *text; text = text_skip_spaces(text + strcspn(text, "\n"))) {
        if (text_loosely_starts_with(text, mark))
            return text;
    }
    return NULL;
}

bool scad_may_be_ours(const char *text) {
    return find_mark(text, SCAD_RECIPE_MARK) || find_mark(text, "function maze(") || strstr(text, ".scad>");
}

static bool read_stored(const char *text, Recipe *recipe, Error *error) {
    const char *mark = find_mark(text, SCAD_RECIPE_MARK);
    if (!mark)
        return true;
    const char *start = mark + strlen(SCAD_RECIPE_MARK);
    char *line = format_string("%.*s", (int)strcspn(start, "\n"), start);
    Recipe stored;
    const bool done = recipe_from_stored(line, &stored, error);
    if (done)
        *recipe = stored;
    free(line);
    return done;
}

/* ---- A plain file ---- */

/* A preset holds text, which OpenSCAD reads as the same type as the file's own value. NULL if it is not. */
static json_t *preset_value(const char *text, const json_t *own) {
    if (json_is_string(own))
        return json_text(text);
    if (json_is_boolean(own) && (!strcmp(text, "0") || !strcmp(text, "1")))
        return json_boolean(*text == '1');
    json_t *value = script_literal(text, strlen(text));
    if (value && (json_is_boolean(own) ? json_is_boolean(value) : json_typeof(own) == json_typeof(value)))
        return value;
    json_decref(value);
    return NULL;
}

static bool apply_preset(json_t *preset, Script *script, Error *error) {
    const char *key = NULL;
    json_t *saved = NULL;
    json_object_foreach(preset, key, saved) {
        const json_t *own = json_object_get(script->variables, key);
        const char *text = json_string_value(saved);
        if (own && json_object_set_new(script->variables, key, preset_value(text, own)) != 0)
            return refuse(
                error,
                "the preset has %.60s as '%.60s', which is another kind of value than the file's, so "
                "OpenSCAD would pass it over",
                key, text);
    }
    return true;
}

/* A file holds the library for its own toys only. */
static bool makes_shape(const Script *script, const json_t *name) {
    const Shape *shape = json_is_string(name) ? shape_named(json_string_value(name)) : NULL;
    return !shape || script_makes(script, shape->name);
}

static bool check_presets_shape(const Script *script, json_t *preset, ScadReading *reading, Error *error) {
    const json_t *name = json_object_get(preset, "shape");
    reading->has_preset_for_other = !makes_shape(script, name);
    if (reading->has_preset_for_other)
        return refuse(error,
                      "the preset is for shape %s, which this file does not make; remake the .json file",
                      json_string_value(name));
    return true;
}

_Static_assert(RECIPE_FORMAT == 2, "format_of() must tell each format's library from the others");

/* The library in a file decides what its values mean, and the decoy carver came with format 2. A file that
 * has lost its library has only its variable to say. */
static json_t *format_of(const Script *script) {
    if (json_object_get(script->library, "function ms_decoy"))
        return json_real(2);
    if (script->checksum)
        return json_real(1);
    return json_incref(json_object_get(script->variables, FORMAT_KEY));
}

/* The arguments of the plain call of maze(), and the print settings. NULL if OpenSCAD is needed for them. */
static json_t *plain_arguments(const Script *script) {
    json_t *arguments = script_arguments(script);
    if (!arguments_are_complete(arguments)) {
        json_decref(arguments);
        return NULL;
    }
    json_object_set_new(arguments, FORMAT_KEY, format_of(script));
    json_object_set(arguments, SCAD_PRINTING_VARIABLE,
                    json_object_get(script->variables, SCAD_PRINTING_VARIABLE));
    return arguments;
}

static bool take_plain(const Script *script, json_t *arguments, ScadReading *reading, Error *error) {
    const json_t *name = json_object_get(arguments, "shape");
    if (!makes_shape(script, name))
        return refuse(error, "it does not make shape %s; `mazesmith %s -o FILE.scad` writes a file that does",
                      json_string_value(name), json_string_value(name));
    return arguments_take(arguments, reading, error);
}

static bool refuse_no_maze(Error *error) {
    return fail(error, "it shows no maze: the call of maze_show() is gone, or the file is cut short");
}

/* ---- Any other file ---- */

static void add_line_context(const Statement *statement, const char *verdict, Error *error) {
    char *quote = format_string("%.60s", statement->text);
    text_make_printable(quote);
    error_add_context(error, "line %d (%s) %s", statement->line, quote, verdict);
    free(quote);
}

/* OpenSCAD carries on after a name that it does not know, such as 6mm, and the library then takes a default.
 */
static bool pass_on_warnings(const ScadFile *file, const Warnings *said, Warnings *warnings, Error *error) {
    for (int i = 0; i < said->count; i++) {
        const char *text = said->at[i].message;
        const bool is_unknown_name = strstr(text, "unknown variable") || strstr(text, "unknown function");
        if (is_unknown_name && strstr(text, path_file_name(file->path)))
            return refuse(error, "%s", text);
        warn(warnings, "%s", text);
    }
    return true;
}

static bool check_included_files(const ScadFile *file, ScadReading *reading, Error *error) {
    Buffer text = {0};
    Script whole = {0};
    bool done = ask_for_program(file, &text, error) && script_read(buffer_text(&text), false, &whole, error);
    reading->needs_render = whole.redefined != NULL;
    if (whole.redefined)
        done =
            refuse(error, "a file that it includes changes %.*s of the library, so it may give another maze",
                   (int)strcspn(whole.redefined->text, "("), whole.redefined->text);
    script_free(&whole);
    buffer_free(&text);
    return done;
}

static bool take_answer(const Answer *answer, ScadReading *reading, Error *error) {
    const size_t count = json_array_size(answer->mazes);
    if (!count && !*answer->addition)
        return refuse_no_maze(error);
    if (count == 1 && !arguments_take(json_array_get(answer->mazes, 0), reading, error))
        return false;
    reading->needs_render = count > 1 || *answer->addition;
    if (reading->needs_render)
        return refuse(error, "it has its own geometry (%s), which only OpenSCAD can make",
                      *answer->addition ? answer->addition : "several mazes");
    return true;
}

/* `reason` is the first statement that is more than we read. */
static bool read_by_openscad(const ScadFile *file, const Script *script, const Statement *reason,
                             ScadReading *reading, Error *error) {
    Answer answer = {0};
    Warnings said = {0};
    bool done = file->run_openscad
                    ? ask_what_is_shown(file, &answer, &said, error)
                    : refuse(error, "OpenSCAD cannot be run from here; on a computer that has it, "
                                    "`mazesmith remake` or `mazesmith pack` takes this file");
    if (!done)
        add_line_context(reason, "is for OpenSCAD to work out", error);
    done = done && pass_on_warnings(file, &said, &reading->warnings, error) &&
           take_answer(&answer, reading, error) &&
           (!script->includes || check_included_files(file, reading, error));
    answer_free(&answer);
    return done;
}

/* ---- Either ---- */

/* The files of releases 0.1.0 and 0.2.0 do not hold their library's checksum in this form. */
static bool is_library_changed(const Script *script) {
    const uint32_t first_release = 0x1eb1135a;
    const uint32_t second_release = 0xbe54b43c;
    const uint32_t found = script->checksum;
    return found && found != first_release && found != second_release &&
           found != json_real_value(json_object_get(script->variables, SCAD_CHECKSUM_VARIABLE));
}

static bool check_library(const Script *script, ScadReading *reading, Error *error) {
    reading->needs_render = script->hiding || is_library_changed(script);
    if (!reading->needs_render)
        return true;
    error_set(error, STATUS_REFUSED,
              "the library in it has been changed or cut short, so it may give another maze");
    if (script->hiding)
        add_line_context(script->hiding, "gives a name of OpenSCAD's a new meaning", error);
    return false;
}

static bool preset_has(const json_t *preset, const char *key, const char *value) {
    const char *text = json_string_value(json_object_get(preset, key));
    return text && strcmp(text, value) == 0;
}

/* OpenSCAD cannot migrate a preset, and the recipe must be that of what it shows. */
static void warn_of_older_preset(const Script *script, const json_t *preset, Warnings *warnings) {
    const bool is_older =
        json_object_get(script->variables, FORMAT_KEY) && !json_object_get(preset, FORMAT_KEY);
    const bool has_level = json_object_get(preset, "difficulty") && !preset_has(preset, "difficulty", "any");
    if (is_older && has_level && preset_has(preset, "algorithm", "auto"))
        warn(warnings,
             "the preset is older than this file, and its difficulty now gives another maze; for the "
             "old one, remake the .json file with no .scad beside it");
}

static bool read_script(const ScadFile *file, Script *script, ScadReading *reading, Error *error) {
    if (!check_presets_shape(script, file->preset, reading, error) || !check_library(script, reading, error))
        return false;
    warn_of_older_preset(script, file->preset, &reading->warnings);
    if (script->first_for_openscad)
        return read_by_openscad(file, script, script->first_for_openscad, reading, error);
    if (!script->shows_maze || !script->call)
        return refuse_no_maze(error);
    if (!apply_preset(file->preset, script, error))
        return false;
    if (!script->checksum)
        warn(&reading->warnings,
             "the file has lost its library, so OpenSCAD cannot render it; was it cut short?");
    json_t *arguments = plain_arguments(script);
    const bool done = arguments ? take_plain(script, arguments, reading, error)
                                : read_by_openscad(file, script, script->call, reading, error);
    json_decref(arguments);
    return done;
}

bool scad_read(const ScadFile *file, ScadReading *reading, Error *error) {
    const char *mark = find_mark(file->text, SCAD_RECIPE_MARK);
    const bool in_capitals = mark && text_starts_with(mark, "// MAZESMITH");
    Script script = {0};
    const bool done = read_stored(file->text, &reading->recipe, error) &&
                      script_read(file->text, in_capitals, &script, error) &&
                      read_script(file, &script, reading, error);
    if (in_capitals)
        reading->warnings.count = 0; /* they would only be about the capitals */
    script_free(&script);
    return done;
}

/* ---- Before a render ---- */

/* The arguments of each maze that the file shows. If OpenSCAD fails here, the render will tell why. A design
 * that only cuts a maze, or fails, may still have our plain call. */
static json_t *mazes_to_render(const ScadFile *file, Script *script) {
    Error ignored;
    json_t *plain = apply_preset(file->preset, script, &ignored) ? plain_arguments(script) : NULL;
    Answer answer = {0};
    Warnings told_by_render = {0};
    if (!plain || script->first_for_openscad)
        ask_what_is_shown(file, &answer, &told_by_render, &ignored);
    json_t *mazes = json_array();
    json_array_extend(mazes, answer.mazes);
    if (!json_array_size(mazes))
        json_array_append(mazes, plain);
    answer_free(&answer);
    json_decref(plain);
    return mazes;
}

bool scad_read_before_render(const ScadFile *file, ScadReading *reading, Error *error) {
    Script script;
    Error left_to_openscad;
    script_read(file->text, false, &script, &left_to_openscad);
    bool done = read_stored(file->text, &reading->recipe, error) &&
                check_presets_shape(&script, file->preset, reading, error);
    json_t *mazes = done ? mazes_to_render(file, &script) : NULL;
    for (size_t i = 0; done && i < json_array_size(mazes); i++)
        done = arguments_check_label(json_array_get(mazes, i), error);
    if (json_array_size(mazes))
        arguments_take(json_array_get(mazes, 0), reading, &left_to_openscad);
    json_decref(mazes);
    script_free(&script);
    return done;
}
