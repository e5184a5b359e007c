/* What a Cura project says about its printer. */
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "geometry/footprint.h"
#include "slicers/bed.h"
#include "slicers/cura/cura.h"

/* In thousandths: microns, for a length. */
static bool read_number(const CuraWorkspace *workspace, const char *key, int *number, Error *error) {
    const char *text = cura_setting(workspace, cura_printer_stack(workspace), key);
    if (!text)
        return fail(error, "does not give the printer's %s; save the project from Cura again", key);
    if (!number_read_stored(cura_plain_value(text).text, number) || *number <= 0)
        return fail(error, "%s is '%.40s', not a plain number above 0; set it in Cura's Machine Settings",
                    key, text);
    return true;
}

/* 0 unless it is a plain number. */
static int length_if_known(const CuraWorkspace *workspace, const json_t *stack, const char *key) {
    int microns = 0;
    if (!number_read_stored(cura_plain_value(cura_setting(workspace, stack, key)).text, &microns))
        return 0;
    return MAX(microns, 0);
}

static bool has_user_changes(const CuraWorkspace *workspace, const json_t *stack, const char *whose,
                             Error *error) {
    if (!cura_user_changes(workspace, stack))
        return fail(error, "lacks the settings of %s; save the project again from Cura 4.4 or later", whose);
    return true;
}

static int coordinate(const json_t *point, size_t axis) {
    const double farthest_mm = 1e5;
    const double mm = json_number_value(json_array_get(point, axis));
    return (int)(CLAMP(mm, -farthest_mm, farthest_mm) * MICRONS_PER_MM);
}

/* An area is a list of [x, y] in millimetres from the middle of the bed, with y toward the front. */
static Areas disallowed_areas(const CuraWorkspace *workspace, const Project *project) {
    enum {
        MAX_TEXT_SIZE = 4096 /* far more than any printer's; it bounds the work */
    };
    const char *text = cura_setting(workspace, cura_printer_stack(workspace), "machine_disallowed_areas");
    Areas polygons = {0};
    if (!text || strlen(text) >= MAX_TEXT_SIZE)
        return polygons;
    json_t *areas = json_loads(*text == '=' ? text + 1 : text, 0, NULL);
    const Point2 middle = project_middle(project);
    for (size_t i = 0; i < json_array_size(areas); i++) {
        const json_t *area = json_array_get(areas, i);
        Polyline polygon = {0};
        for (size_t corner = 0; corner < json_array_size(area); corner++) {
            const json_t *point = json_array_get(area, corner);
            PUSH(polygon, (Point2){middle.x + coordinate(point, 0), middle.y - coordinate(point, 1)});
        }
        PUSH(polygons, polygon);
    }
    json_decref(areas);
    return polygons;
}

static bool read_bed(const CuraWorkspace *workspace, Project *project, Error *error) {
    const json_t *printer = cura_printer_stack(workspace);
    int width = 0;
    int depth = 0;
    if (!read_number(workspace, "machine_width", &width, error) ||
        !read_number(workspace, "machine_depth", &depth, error) ||
        !read_number(workspace, "machine_height", &project->height, error))
        return false;
    const SettingValue shape = cura_plain_value(cura_setting(workspace, printer, "machine_shape"));
    project_set_bed(project, width, depth, text_loosely_equals(shape.text, "elliptic"));
    project->first_layer_height = length_if_known(workspace, printer, "layer_height_0");
    return true;
}

bool cura_extruder_is_enabled(const json_t *extruder) {
    const char *enabled = cura_config_get(extruder, "metadata", "enabled");
    return !enabled || !text_loosely_equals(enabled, "False");
}

static bool read_extruders(const CuraWorkspace *workspace, Project *project, Error *error) {
    int thousandths = 0;
    if (!read_number(workspace, "machine_extruder_count", &thousandths, error))
        return false;
    project->extruders = CLAMP(thousandths / 1000, 1, MAX_EXTRUDERS);
    for (int i = 0; i < project->extruders; i++) {
        const json_t *extruder = cura_extruder_stack(workspace, i);
        if (!has_user_changes(workspace, extruder, "an extruder", error))
            return false;
        project->soluble[i] = cura_holds_soluble(workspace, extruder);
        project->unfit[i] = !cura_extruder_is_enabled(extruder);
        if (!project->nozzle && !project->soluble[i] && !project->unfit[i])
            project->nozzle = length_if_known(workspace, extruder, "machine_nozzle_size");
    }
    return true;
}

static Point2 nozzle_offset(const CuraWorkspace *workspace, int position) {
    const int farthest = 1000000;
    const json_t *extruder = cura_extruder_stack(workspace, position);
    Point2 offset = {0, 0};
    number_read_stored(cura_plain_value(cura_setting(workspace, extruder, "machine_nozzle_offset_x")).text,
                       &offset.x);
    number_read_stored(cura_plain_value(cura_setting(workspace, extruder, "machine_nozzle_offset_y")).text,
                       &offset.y);
    return (Point2){CLAMP(offset.x, -farthest, farthest), CLAMP(offset.y, -farthest, farthest)};
}

static Polyline moved(const Polyline *polygon, Point2 by) {
    Polyline copy = {0};
    for (int i = 0; i < polygon->count; i++)
        PUSH(copy, (Point2){polygon->at[i].x + by.x, polygon->at[i].y + by.y});
    return copy;
}

/* Nozzles that share a head stand apart. Cura keeps all of them over the bed whichever one prints, unless the
 * printer says that there is no need. */
static Polyline reach_of_nozzle(const CuraWorkspace *workspace, const Project *project, Point2 own) {
    const Box bed = footprint_bounds(&project->bed);
    Point2 low = {bed.low.x, bed.low.y};
    Point2 high = {bed.high.x, bed.high.y};
    for (int i = 0; i < project->extruders; i++) {
        const Point2 other = nozzle_offset(workspace, i);
        const Point2 apart = {other.x - own.x, other.y - own.y};
        low = (Point2){MAX(low.x, bed.low.x - apart.x), MAX(low.y, bed.low.y - apart.y)};
        high = (Point2){MIN(high.x, bed.high.x - apart.x), MIN(high.y, bed.high.y - apart.y)};
    }
    Polyline reach = {0};
    if (cura_offsets_nozzles(workspace) && low.x < high.x && low.y < high.y)
        footprint_add_box(&reach, low, high);
    return reach;
}

/* The disallowed areas are those of the head, so each nozzle has them moved by its offset. */
static void read_nozzles(const CuraWorkspace *workspace, Project *project) {
    Areas areas = disallowed_areas(workspace, project);
    for (int i = 0; i < project->extruders; i++) {
        const Point2 offset = nozzle_offset(workspace, i);
        project->nozzle_of[i] = i + 1;
        project->nozzles[i].reach = reach_of_nozzle(workspace, project, offset);
        for (int j = 0; j < areas.count; j++)
            PUSH(project->nozzles[i].excluded, moved(&areas.at[j], offset));
    }
    areas_free(&areas);
}

bool cura_describe_printer(const CuraWorkspace *workspace, Project *project, Error *error) {
    if (!has_user_changes(workspace, cura_printer_stack(workspace), "its printer", error))
        return false;
    if (!read_bed(workspace, project, error) || !read_extruders(workspace, project, error))
        return false;
    read_nozzles(workspace, project);
    return true;
}
