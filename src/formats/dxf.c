/* Cuts as DXF R12, the version that every laser and router reads: true circles and lines, in millimetres. */
#include "base/number.h"
#include "design/kind.h"
#include "formats/formats.h"
#include "recipe/complaints.h"

static void cuts_free(Cuts *cuts) {
    free(cuts->circles.at);
    outline_free(&cuts->outline);
}

static bool accepts(const Plate *plate, Error *error) {
    const Design *design = plate->designs;
    Cuts cuts = {0};
    const bool is_cut = design_kind(design)->cuts(design, &cuts);
    cuts_free(&cuts);
    if (!is_cut)
        return refuse_option(error, &plate->recipe, "part", PART_LID,
                             "a .dxf file is a template for cutting the lid");
    return true;
}

/* A DXF is pairs of lines: a code and its value. 0 starts an entity, 8 is its layer, 10 to 30 its place. */
static void add_entity(Buffer *out, const char *entity, Point2 at) {
    buffer_printf(out, "0\n%s\n8\nCUT\n10\n%s\n20\n%s\n30\n0\n", entity, MM(at.x), MM(at.y));
}

static void add_circle(Buffer *out, Circle circle) {
    const int64_t radius_in_tenths_of_microns = (int64_t)circle.diameter * 10 / 2;
    add_entity(out, "CIRCLE", circle.centre);
    buffer_printf(out, "40\n%s\n", number_text(radius_in_tenths_of_microns, 4).text);
}

static void add_loop(Buffer *out, const Outline *outline, int loop) {
    add_entity(out, "POLYLINE", (Point2){0, 0});
    buffer_add_text(out, "66\n1\n70\n1\n"); /* vertices follow; closed */
    for (int i = outline_loop_start(outline, loop); i < outline->ends.at[loop]; i++)
        add_entity(out, "VERTEX", outline->points.at[i]);
    buffer_add_text(out, "0\nSEQEND\n");
}

static bool write_dxf(const Plate *plate, Buffer *out, Error *error) {
    (void)error;
    const Design *design = plate->designs;
    Cuts cuts = {0};
    design_kind(design)->cuts(design, &cuts);
    buffer_add_text(out, "0\nSECTION\n2\nHEADER\n"
                         "9\n$ACADVER\n1\nAC1009\n" /* R12 */
                         "9\n$INSUNITS\n70\n4\n"    /* millimetres */
                         "0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
    for (int i = 0; i < cuts.circles.count; i++)
        add_circle(out, cuts.circles.at[i]);
    for (int loop = 0; loop < cuts.outline.ends.count; loop++)
        add_loop(out, &cuts.outline, loop);
    buffer_add_text(out, "0\nENDSEC\n0\nEOF\n");
    cuts_free(&cuts);
    return true;
}

const Format DXF_FORMAT = {
    .extension = ".dxf",
    .features = HAS_TEMPLATE,
    .help = "with --part lid: the cuts, for a laser or a router",
    .holds = HOLDS_ALL,
    .accepts = accepts,
    .write = write_dxf,
};
