#include "engine/check/gcode_report.h"

#include "base/number.h"
#include "engine/check/gcode_verdict.h"
#include "engine/reports/report.h"

enum {
    SECONDS_PER_MINUTE = 60,
    MINUTES_PER_HOUR = 60,
    THOUSAND = 1000
};

static double degrees_of(const Sighting *sighting) {
    return sighting->turn * 180 / PI;
}

static void begin_item(Buffer *list) {
    if (list->size)
        buffer_add_text(list, ", ");
}

/* "2 h 1 min", or empty. */
static Buffer time_in_words(const Estimates *estimates) {
    const long long minutes = llround(estimates->seconds / SECONDS_PER_MINUTE);
    Buffer time = {0};
    if (minutes >= MINUTES_PER_HOUR)
        buffer_printf(&time, "%lld h %lld min", minutes / MINUTES_PER_HOUR, minutes % MINUTES_PER_HOUR);
    else if (estimates->seconds > 0)
        buffer_printf(&time, "%lld min", minutes);
    return time;
}

/* "22.49 g, 7.54 m", or empty. */
static Buffer filament_in_words(const Estimates *estimates) {
    Buffer amounts = {0};
    if (estimates->grams > 0)
        buffer_printf(&amounts, "%s g", ROUNDED(estimates->grams, 2));
    if (estimates->filament_mm > 0) {
        begin_item(&amounts);
        buffer_printf(&amounts, "%s m", ROUNDED(estimates->filament_mm / THOUSAND, 2));
    }
    if (estimates->filament_mm3 > 0) {
        begin_item(&amounts);
        buffer_printf(&amounts, "%s cm3", ROUNDED(estimates->filament_mm3 / THOUSAND, 2));
    }
    return amounts;
}

/* It releases the words. */
static void add_estimate(Notes *summary, const char *label, Buffer words) {
    if (words.size)
        notes_add(summary, label, "%s, by the slicer's estimate", words.data);
    buffer_free(&words);
}

static void add_lines(Notes *summary, const Toolpaths *toolpaths) {
    Buffer text = {0};
    buffer_printf(&text, "about %s mm wide", ROUNDED(toolpaths->usual_width, 2));
    if (toolpaths->guessed_diameter > 0)
        buffer_printf(&text, ", taking the filament for %s mm", ROUNDED(toolpaths->guessed_diameter, 2));
    for (int i = 0; i < MAX_TOOLS; i++) {
        if (toolpaths->tools[i].is_used && toolpaths->tools[i].is_soluble)
            buffer_printf(&text, "; those of extruder %d are soluble, and count as gone", i + 1);
    }
    notes_add(summary, "Lines", "%s", text.data);
    buffer_free(&text);
}

static void add_place(Notes *summary, const PrintedToy *maze) {
    const Sighting *sighting = &maze->sighting;
    Buffer text = {0};
    buffer_printf(&text, "%s at X %s, Y %s", maze->name, ROUNDED(sighting->placement.copy_middle.x, 1),
                  ROUNDED(sighting->placement.copy_middle.y, 1));
    if (!sighting->is_upright)
        buffer_add_text(&text, ", on another side");
    else if (sighting->turn != 0 && !sighting->is_mirrored)
        buffer_printf(&text, ", turned by %s degrees", ROUNDED(degrees_of(sighting), 0));
    if (sighting->is_mirrored)
        buffer_add_text(&text, ", mirrored");
    notes_add(summary, "Found", "%s", text.data);
    buffer_free(&text);
}

static void add_trial(Notes *summary, const PrintedToy *toy) {
    const char *ending = "";
    if (verdict_passes(&toy->verdict) && toy->mover == MOVER_BALL)
        ending = toy->is_captive ? " the toolpaths, and stays in with no lid" : " the toolpaths";
    char *words = printed_toy_words(toy);
    notes_add(summary, toy->mover == MOVER_BALL ? "Ball" : "Lid", "%s%s", words, ending);
    free(words);
}

void gcode_check_summarise(const GcodeCheck *check, Notes *summary) {
    const Toolpaths *toolpaths = &check->toolpaths;
    notes_add(summary, "G-code", "%s%s%s, from %s", check->name, check->plate ? ", plate " : "",
              check->plate ? number_text(check->plate, 0).text : "",
              toolpaths->dialect ? toolpaths->dialect->title : "an unknown slicer");
    add_estimate(summary, "Time", time_in_words(&toolpaths->estimates));
    add_estimate(summary, "Filament", filament_in_words(&toolpaths->estimates));
    add_lines(summary, toolpaths);
    for (int i = 0; i < check->toys.count; i++) {
        add_place(summary, &check->toys.at[i]);
        add_trial(summary, &check->toys.at[i]);
    }
    for (int i = 0; i < check->flaws.count && gcode_outcome(check) == GCODE_DOUBTFUL; i++)
        notes_add(summary, i == 0 ? "Doubt" : "", "%s", check->flaws.at[i].words);
}

/* Null for no words. It releases them. */
static json_t *json_words(Buffer words) {
    json_t *text = words.size ? json_text(words.data) : json_null();
    buffer_free(&words);
    return text;
}

static json_t *json_if_given(double value) {
    return value > 0 ? json_rounded(value) : json_null();
}

static json_t *maze_report(const GcodeCheck *check, const PrintedToy *maze) {
    static const char *const outcomes[] = {
        [CAUSE_NONE] = "through",
        [CAUSE_NO_ROOM] = "stopped",
        [CAUSE_STOPPED] = "stopped",
        [CAUSE_NO_WAY_IN] = "stopped",
        [CAUSE_NO_WAY_OUT] = "stopped",
        [CAUSE_ESCAPES] = "escapes",
        [CAUSE_SKIPS_WALL] = "skips_a_wall",
        [CAUSE_SINKS] = "sinks",
        [CAUSE_BARELY_HELD] = "escapes",
        [CAUSE_NO_CLICK] = "no_click",
        [CAUSE_SPOILT] = "spoilt",
    };
    const Placement *placement = &maze->sighting.placement;
    json_t *report = json_pack(
        "{ss s[oo] so sb sb so ss}", "name", maze->name, "at", json_rounded(placement->copy_middle.x),
        json_rounded(placement->copy_middle.y), "degrees", json_rounded(degrees_of(&maze->sighting)),
        "upright", maze->sighting.is_upright, "mirrored", maze->sighting.is_mirrored, "scale",
        json_vector((Vector){placement->scale[0], placement->scale[1], placement->scale[2]}), "outcome",
        outcomes[maze->verdict.cause]);
    if (!verdict_passes(&maze->verdict)) {
        char *cause = gcode_toy_cause(check, maze);
        json_object_set_new(report, "place", json_vector(maze->verdict.place));
        json_object_set_new(report, "cause", json_text(cause));
        free(cause);
    }
    return report;
}

static json_t *fault_report(const PrintedToy *toy) {
    if (!toy)
        return json_null();
    const Vector place = toy->verdict.place;
    return json_pack("{si ss ss so so}", "toy", toy->toy, "name", toy->name, "part", toy->part, "place",
                     json_vector(place), "on_part",
                     json_vector(placement_to_blueprint(&toy->sighting.placement, place)));
}

static json_t *verdict_report(const GcodeCheck *check) {
    static const char *const verdicts[] = {
        [GCODE_PASSES] = "passes", [GCODE_DOUBTFUL] = "doubt", [GCODE_FAILS] = "fails"};
    const Estimates *estimates = &check->toolpaths.estimates;
    char *line = gcode_verdict_line(check);
    json_t *report = json_pack(
        "{ss so so so so so}", "verdict", verdicts[gcode_outcome(check)], "line", json_text(line), "fault",
        fault_report(gcode_failed_toy(check)), "time", json_words(time_in_words(estimates)), "filament",
        json_words(filament_in_words(estimates)), "plate", json_if_given(check->plate));
    free(line);
    return report;
}

json_t *gcode_check_report(const GcodeCheck *check) {
    const Toolpaths *toolpaths = &check->toolpaths;
    const Estimates *estimates = &toolpaths->estimates;
    json_t *soluble = json_array();
    for (int i = 0; i < MAX_TOOLS; i++) {
        if (toolpaths->tools[i].is_used && toolpaths->tools[i].is_soluble)
            json_array_append_new(soluble, json_integer(i + 1));
    }
    json_t *mazes = json_array();
    for (int i = 0; i < check->toys.count; i++)
        json_array_append_new(mazes, maze_report(check, &check->toys.at[i]));
    json_t *report = json_pack(
        "{so ss? so so so so so so so}", "file", json_text(check->name), "slicer",
        toolpaths->dialect ? toolpaths->dialect->title : NULL, "seconds", json_if_given(estimates->seconds),
        "filament_g", json_if_given(estimates->grams), "filament_mm", json_if_given(estimates->filament_mm),
        "filament_mm3", json_if_given(estimates->filament_mm3), "line_width_mm",
        json_rounded(toolpaths->usual_width), "soluble_extruders", soluble, "mazes", mazes);
    json_object_update_new(report, verdict_report(check));
    return report;
}

json_t *gcode_whole_report(const GcodeCheck *check) {
    json_t *report = json_pack("{si sb so}", "format", REPORT_FORMAT, "passed",
                               gcode_outcome(check) != GCODE_FAILS, "gcode", gcode_check_report(check));
    Warnings warnings = {0};
    gcode_warn_of_doubts(check, &warnings);
    report_add_warnings(report, &warnings);
    return report;
}
