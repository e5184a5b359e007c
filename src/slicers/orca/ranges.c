/* Settings for ranges of an object's height. They hold a change of filament, and they are all that these
 * slicers keep when they import only the geometry. */
#include <string.h>

#include "base/number.h"
#include "slicers/orca/orca.h"

enum {
    OBJECTS_FILAMENT = 0 /* stands for the object's own */
};

/* The others are for whole objects. Every range must have a layer height. */
static bool suits_a_range(const char *key) {
    static const char *const keys[] = {"layer_height",     "sparse_infill_density", "sparse_infill_pattern",
                                       "top_shell_layers", "bottom_shell_layers",   "wall_loops",
                                       "fuzzy_skin"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (strcmp(key, keys[i]) == 0)
            return true;
    }
    return false;
}

static void write_range(Xml *xml, int low, int high, int filament, const Settings *settings) {
    xml_open(xml, "range", ATTRIBUTES("min_z", MM(low), "max_z", MM(high)));
    xml_element(xml, "option", ATTRIBUTES("opt_key", "extruder"), number_text(filament, 0).text);
    for (int i = 0; i < settings->count; i++) {
        if (suits_a_range(settings->at[i].key))
            xml_element(xml, "option", ATTRIBUTES("opt_key", settings->at[i].key),
                        settings->at[i].value.text);
    }
    xml_close(xml);
}

static void write_ranges(Xml *xml, const Plate *plate, const Part *part) {
    const Settings settings = orca_object_settings(plate, part);
    const int top = (int)lround(part->size_mm.z * MICRONS_PER_MM);
    const int change = plate->print.colour_change;
    const int second = plate_second_colour_extruder(plate);
    if (!second || change >= top) {
        write_range(xml, 0, top, OBJECTS_FILAMENT, &settings);
        return;
    }
    write_range(xml, 0, change, OBJECTS_FILAMENT, &settings);
    write_range(xml, change, top, second, &settings);
}

/* Here objects are counted from 1, in the order of the build. */
void orca_add_ranges(const Plate *plate, const FileObjects *objects, ZipWriter *package) {
    Buffer text = {0};
    Xml *xml = xml_begin(&text);
    xml_open(xml, "objects", NULL);
    for (int i = 0; i < objects->count; i++) {
        xml_open(xml, "object", ATTRIBUTES("id", number_text(i + 1, 0).text));
        write_ranges(xml, plate, objects->at[i].part);
        xml_close(xml);
    }
    xml_end(xml);
    zip_writer_add_part(package, "Metadata/layer_config_ranges.xml", &text);
}
