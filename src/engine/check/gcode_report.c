#include "engine/check/gcode_report.h"

#include "base/number.h"
#include "base/text.h"

enum {
    SECONDS_PER_MINUTE = 60,
    MINUTES_PER_HOUR = 60,
    THOUSAND = 1000
};

static NumberText rounded(double value, int decimals) {
    return number_text(llround(value * pow(10, decimals)), decimals);
}

static double degrees_of(const Sighting *sighting) {
    return sighting->turn * 180 / PI;
}

static void begin_item(Buffer *list) {
    if (list->size)
        buffer_add_text(list, ", ");
}

static void add_estimates(Notes *summary, const Estimates *estimates) {
    const long long minutes = llround(estimates->seconds / SECONDS_PER_MINUTE);
    if (minutes >= MINUTES_PER_HOUR)
        notes_add(summary, "Time", "%lld h %lld min, by the slicer's estimate", minutes / MINUTES_PER_HOUR,
                  minutes % MINUTES_PER_HOUR);
    else if (estimates->seconds > 0)
        notes_add(summary, "Time", "%lld min, by the slicer's estimate", minutes);
    Buffer amounts = {0};
    if (estimates->grams > 0)
        buffer_printf(&amounts, "%s g", rounded(estimates->grams, 2).text);
    if (estimates->filament_mm > 0) {
        begin_item(&amounts);
        buffer_printf(&amounts, "%s m", rounded(estimates->filament_mm / THOUSAND, 2).text);
    }
    if (estimates->filament_mm3 > 0) {
        begin_item(&amounts);
        buffer_printf(&amounts, "%s cm3", rounded(estimates->filament_mm3 / THOUSAND, 2).text);
    }
    if (amounts.size)
        notes_add(summary, "Filament", "%s, by the slicer's estimate", amounts.data);
    buffer_free(&amounts);
}

static void add_lines(Notes *summary, const Toolpaths *toolpaths) {
    Buffer text = {0};
    buffer_printf(&text, "about %s mm wide", rounded(toolpaths->usual_width, 2).text);
    if (toolpaths->guessed_diameter > 0)
        buffer_printf(&text, ", taking the filament for %s mm", rounded(toolpaths->guessed_diameter, 2).text);
    for (int i = 0; i < MAX_TOOLS; i++) {
        if (toolpaths->tools[i].is_used && toolpaths->tools[i].is_soluble)
            buffer_printf(&text, "; those of extruder %d are soluble, and count as gone", i + 1);
    }
    notes_add(summary, "Lines", "%s", text.data);
    buffer_free(&text);
}

static void add_place(Notes *summary, const PrintedMaze *maze) {
    const Sighting *sighting = &maze->sighting;
    Buffer text = {0};
    buffer_printf(&text, "%s at X %s, Y %s", maze->name, rounded(sighting->placement.copy_middle.x, 1).text,
                  rounded(sighting->placement.copy_middle.y, 1).text);
    if (!sighting->is_upright)
        buffer_add_text(&text, ", on another side");
    else if (sighting->turn != 0 && !sighting->is_mirrored)
        buffer_printf(&text, ", turned by %s degrees", rounded(degrees_of(sighting), 0).text);
    if (sighting->is_mirrored)
        buffer_add_text(&text, ", mirrored");
    notes_add(summary, "Found", "%s", text.data);
    buffer_free(&text);
}

void gcode_check_summarise(const GcodeCheck *check, Notes *summary) {
    const Toolpaths *toolpaths = &check->toolpaths;
    notes_add(summary, "G-code", "%s, from %s", check->name,
              toolpaths->dialect ? toolpaths->dialect->title : "an unknown slicer");
    add_estimates(summary, &toolpaths->estimates);
    add_lines(summary, toolpaths);
    for (int i = 0; i < check->mazes.count; i++) {
        const PrintedMaze *maze = &check->mazes.at[i];
        add_place(summary, maze);
        char *words = ball_verdict_words(&maze->verdict);
        const char *ending = maze->is_captive ? " the toolpaths, and stays in with no lid" : " the toolpaths";
        notes_add(summary, "Ball", "%s %s mm ball %s%s", article_before(MM(maze->ball)), MM(maze->ball),
                  words, verdict_passes(&maze->verdict) ? ending : "");
        free(words);
    }
}

static json_t *json_triple(double x, double y, double z) {
    return json_pack("[ooo]", json_rounded(x), json_rounded(y), json_rounded(z));
}

static json_t *json_if_given(double value) {
    return value > 0 ? json_rounded(value) : json_null();
}

static json_t *maze_report(const PrintedMaze *maze) {
    static const char *const outcomes[] = {
        [CAUSE_NONE] = "through",
        [CAUSE_NO_ROOM] = "stopped",
        [CAUSE_STOPPED] = "stopped",
        [CAUSE_NO_WAY_IN] = "stopped",
        [CAUSE_NO_WAY_OUT] = "stopped",
        [CAUSE_ESCAPES] = "escapes",
        [CAUSE_SKIPS_WALL] = "skips_a_wall",
        [CAUSE_SINKS] = "sinks",
    };
    const Placement *placement = &maze->sighting.placement;
    json_t *report = json_pack("{ss s[oo] so sb sb so ss}", "name", maze->name, "at",
                               json_rounded(placement->copy_middle.x), json_rounded(placement->copy_middle.y),
                               "degrees", json_rounded(degrees_of(&maze->sighting)), "upright",
                               maze->sighting.is_upright, "mirrored", maze->sighting.is_mirrored, "scale",
                               json_triple(placement->scale[0], placement->scale[1], placement->scale[2]),
                               "outcome", outcomes[maze->verdict.cause]);
    if (!verdict_passes(&maze->verdict)) {
        const Vector place = maze->verdict.place;
        json_object_set_new(report, "place", json_triple(place.x, place.y, place.z));
        json_object_set_new(report, "cause", json_string(maze->likely_cause));
    }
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
    for (int i = 0; i < check->mazes.count; i++)
        json_array_append_new(mazes, maze_report(&check->mazes.at[i]));
    return json_pack("{so ss? so so so so so so so}", "file", json_text(check->name), "slicer",
                     toolpaths->dialect ? toolpaths->dialect->title : NULL, "seconds",
                     json_if_given(estimates->seconds), "filament_g", json_if_given(estimates->grams),
                     "filament_mm", json_if_given(estimates->filament_mm), "filament_mm3",
                     json_if_given(estimates->filament_mm3), "line_width_mm",
                     json_rounded(toolpaths->usual_width), "soluble_extruders", soluble, "mazes", mazes);
}
