/* The fit test: a plate of labelled channels and pilot holes, and a small snap-on ring with three labelled
 * plugs. For --lid lips, a ladder of entry holes takes the place of the ring and the plugs. --rings adds a
 * sample of a gift box. */
#include <string.h>

#include "base/number.h"
#include "drawing/font.h"
#include "kinds/ball.h"
#include "kinds/box/box.h"
#include "kinds/tray/lids/lips/ladder.h"
#include "kinds/tray/tray.h"
#include "recipe/common_options.h"

enum {
    ROWS = 5,
    PLUGS = 3,
    MIDDLE_PLUG = 1, /* the one that the ring is made for */
    PLATE = 600,
    MARGIN = 600,
    LABEL_EM = 4200,
    LABEL_WEIGHT = 30,
    DIGIT_WIDTH = 2400,
    POINT_WIDTH = 1200,
    LABEL_HEIGHT = 3000,
    LABEL_RELIEF = 450,
    BOSS_HEIGHT = 3600,
    PLUG_SIDE = 13000,
    PLUG_HEIGHT = 1500,
    PART_SPACING = 2500,
};

typedef struct {
    int lid, screw; /* as a tray's */
    int rings, ring_gap;
} FitTestOptions;

static const FitTestOptions *options_of(const Recipe *recipe) {
    return (const FitTestOptions *)recipe->own;
}

// clang-format off
static const Option OWN_OPTIONS[] = {
    {"lid", TYPE_CHOICE, OWN(FitTestOptions, lid), ROLE_GEOMETRY, "Fit test",
     "With lips, a ladder of entry holes takes the place of the snap fit", "screw", .table = lid_name,
     .label = "Lid", .titles = LID_TITLES},
    {"screw", TYPE_CHOICE, OWN(FitTestOptions, screw), ROLE_GEOMETRY, "Fit test",
     "The size of the self-tapping screws", "M2", .table = screw_name,
     .label = "Screw size", .when = {"lid", "screw"}},
    {"rings", TYPE_FLAG, OWN(FitTestOptions, rings), ROLE_GEOMETRY, "Fit test",
     "Adds two short rings that try a gift box's clearance and click", "false",
     .label = "Gift box rings"},
    {"ring-gap", TYPE_LENGTH, OWN(FitTestOptions, ring_gap), ROLE_GEOMETRY, "Fit test",
     "The clearance that the rings try", "0.4", .min = 100, .max = 1500, .step = 50,
     .label = "Gap of the rings", .when = {"rings", "true"}},
    {0}};

const Option *const FIT_TEST_OPTIONS[] = {
    SMALL_BALL_OPTION, WALL_OPTION, OWN_OPTIONS, PROFILE_OPTION, LAYER_OPTIONS, PRINTER_OPTIONS, JSON_OPTION, NULL};
// clang-format on

/* ---- What each row and plug tries ---- */

static int row_clearance(int row) {
    enum {
        LEAST = 400,
        STEP = 200
    };
    return LEAST + STEP * row;
}

static int row_bore(const Recipe *recipe, int row) {
    enum {
        ROW_OF_USUAL_BORE = 1,
        STEP = 100
    };
    return screw_size(options_of(recipe)->screw)->bore + STEP * (row - ROW_OF_USUAL_BORE);
}

static int plug_gap(int plug) {
    enum {
        STEP = 100
    };
    return STEP * (plug + 1);
}

/* ---- Labels ---- */

/* Moves `more`, and adds a copy of it. */
static void add_moved(Outline *outline, Outline *more, Point2 by) {
    outline_move(more, by);
    outline_add(outline, more);
}

/* The room that a label is given. */
static int label_width(int microns) {
    const NumberText number = number_text(microns, 3);
    const int points = strchr(number.text, '.') ? 1 : 0;
    return ((int)strlen(number.text) - points) * DIGIT_WIDTH + points * POINT_WIDTH - MARGIN;
}

/* The digits are small, and so are thickened until their thinnest strokes take a line of a 0.4 mm nozzle. */
static void add_label(Outline *labels, int microns, Point2 left_middle) {
    const Lettering lettering = {.em = LABEL_EM, .weight = LABEL_WEIGHT, .least_dot = LEAST_PRINTED_DOT};
    Outline ink = font_outline(number_text(microns, 3).text, lettering);
    const Box box = outline_bounds(&ink);
    add_moved(labels, &ink,
              (Point2){left_middle.x + (label_width(microns) - box.low.x - box.high.x) / 2,
                       left_middle.y - box_middle(box).y});
    outline_free(&ink);
}

/* ---- The pieces ---- */

/* Raises an outline from the plate, with hollows in it down to the plate. */
static void add_raised(Mesher *mesher, const Outline *raised, const Outline *hollows, int top) {
    relief_walls(mesher, raised, PLATE, top);
    relief_face(mesher, (const Outline *[]){raised, hollows}, 2, top, true);
    relief_step(mesher, hollows, top, PLATE);
}

/* From the left, each row has a clearance, its channel, a boss and its bore. Returns the plate's depth. */
static int add_plate(const Recipe *recipe, Mesher *mesher) {
    const int channel_length = recipe->ball * 5 / 2 + 1000;
    const int wall_top = PLATE + recipe->ball * 6 / 10 + 300; /* safely past the ball's widest part */
    const int boss = screw_size(options_of(recipe)->screw)->boss;
    const int least_row = MAX(LABEL_HEIGHT, 2 * boss) + MARGIN;
    const int block_left = 2 * MARGIN + label_width(row_clearance(0));
    const int block_right = block_left + 2 * recipe->wall + channel_length;
    const int boss_x = block_right + MARGIN + boss;
    Outline plate = {0}, block = {0}, channels = {0}, bosses = {0}, bores = {0};
    Outline labels = {0};
    int y = MARGIN + recipe->wall / 2;
    for (int row = 0; row < ROWS; row++) {
        const int width = recipe->ball + row_clearance(row);
        const int row_depth = MAX(width + recipe->wall, least_row);
        const int middle = y + row_depth / 2;
        outline_add_box(&channels, (Point2){block_left + recipe->wall, middle - width / 2},
                        (Point2){block_right - recipe->wall, middle - width / 2 + width});
        outline_add_circle(&bosses, (Point2){boss_x, middle}, boss);
        outline_add_circle(&bores, (Point2){boss_x, middle}, row_bore(recipe, row) / 2.0);
        add_label(&labels, row_clearance(row), (Point2){MARGIN, middle});
        add_label(&labels, row_bore(recipe, row), (Point2){boss_x + boss + MARGIN, middle});
        y += row_depth;
    }
    const int depth = y + recipe->wall / 2 + MARGIN;
    const int width = boss_x + boss + 2 * MARGIN + label_width(row_bore(recipe, 0));
    outline_add_box(&block, (Point2){block_left, MARGIN}, (Point2){block_right, depth - MARGIN});
    outline_add_box(&plate, (Point2){0, 0}, (Point2){width, depth});

    relief_face(mesher, (const Outline *[]){&plate}, 1, 0, false);
    relief_walls(mesher, &plate, 0, PLATE);
    relief_face(mesher, (const Outline *[]){&plate, &block, &bosses, &labels}, 4, PLATE, true);
    relief_step(mesher, &labels, PLATE, PLATE + LABEL_RELIEF);
    add_raised(mesher, &block, &channels, wall_top);
    add_raised(mesher, &bosses, &bores, BOSS_HEIGHT);
    Outline *const all[] = {&plate, &block, &channels, &bosses, &bores, &labels};
    for (int i = 0; i < COUNT_OF(all); i++)
        outline_free(all[i]);
    return depth;
}

static TrayPlan square_tray(int side) {
    return (TrayPlan){.shape = &RECT_TRAY,
                      .lid = &SNAP_LID,
                      .width = side,
                      .depth = side,
                      .height = PLUG_HEIGHT,
                      .foot_chamfer = SNAP_LID.chamfer,
                      .foot_inset = SNAP_LID.chamfer};
}

/* A smaller plug in the one ring has the play that a larger gap would give a real tray. */
static void make_plug(int plug, Mesh *mesh) {
    const int gap = plug_gap(plug);
    const TrayPlan plan = square_tray(PLUG_SIDE - 2 * (gap - plug_gap(MIDDLE_PLUG)));
    Outline edge = tray_edge(&plan, 0);
    Outline label = {0};
    add_label(&label, gap, (Point2){-label_width(gap) / 2, 0});
    Mesher mesher = {.mesh = mesh};
    tray_mesh_outside(&plan, &edge, &mesher);
    relief_face(&mesher, (const Outline *[]){&edge, &label}, 2, PLUG_HEIGHT, true);
    relief_step(&mesher, &label, PLUG_HEIGHT, PLUG_HEIGHT + LABEL_RELIEF);
    mesher_finish(&mesher);
    outline_free(&label);
    outline_free(&edge);
}

static void make_snap_ring(Mesh *mesh) {
    const TrayPlan plan = square_tray(PLUG_SIDE);
    SNAP_LID.mesh(&(TrayOptions){.snap_gap = plug_gap(MIDDLE_PLUG)}, &plan, mesh);
}

/* From the left, each row has its label, its entry and its exit. */
static void make_ladder(const Recipe *recipe, Mesh *mesh) {
    TrayPlan plan = {0};
    TrayOutlines block = {0};
    Outline exits = {0}, plate = {0};
    Outline labels = {0};
    int y = recipe->wall / 2;
    int widest_label = 0;
    for (int i = 0; i < LADDER_RUNGS; i++) {
        Rung rung = ladder_rung(recipe, PLATE, i);
        plan = rung.plan;
        const int row_depth = MAX(plan.pitch, LABEL_HEIGHT + MARGIN);
        const Point2 middle = {plan.pitch + plan.wall / 2, y + row_depth / 2};
        const int exit_diameter = plan.channel - (plan.channel - plan.ball) / 4;
        add_moved(&block.floor, &rung.flat.floor, middle);
        add_moved(&block.flare_foot, &rung.flat.flare_foot, middle);
        add_moved(&block.flare_top, &rung.flat.flare_top, middle);
        outline_add_circle(&exits, (Point2){middle.x + rung.exit.x, middle.y}, exit_diameter / 2.0);
        add_label(&labels, plan.entry, (Point2){-MARGIN - label_width(plan.entry), middle.y});
        widest_label = MAX(widest_label, label_width(plan.entry));
        tray_outlines_free(&rung.flat);
        y += row_depth;
    }
    const Point2 far = {2 * plan.pitch + plan.wall, y + plan.wall / 2};
    outline_add_box(&block.edge, (Point2){0, 0}, far);
    outline_add_box(&plate, (Point2){-widest_label - 2 * MARGIN, -MARGIN},
                    (Point2){far.x + MARGIN, far.y + MARGIN});

    Mesher mesher = {.mesh = mesh};
    relief_face(&mesher, (const Outline *[]){&plate, &exits}, 2, 0, false);
    relief_walls(&mesher, &plate, 0, PLATE);
    relief_walls(&mesher, &exits, PLATE, 0);
    relief_face(&mesher, (const Outline *[]){&plate, &labels, &block.edge, &block.floor, &exits}, 5, PLATE,
                true);
    relief_step(&mesher, &labels, PLATE, PLATE + LABEL_RELIEF);
    relief_walls(&mesher, &block.edge, PLATE, plan.height);
    tray_mesh_flared_walls(&plan, &block, &mesher);
    mesher_finish(&mesher);
    tray_outlines_free(&block);
    outline_free(&exits);
    outline_free(&plate);
    outline_free(&labels);
}

/* ---- The kind ---- */

static bool tries_lips(const Recipe *recipe) {
    return lid_chosen(options_of(recipe)->lid) == &LIPS_LID;
}

/* The plugs and the ring stand behind the plate, two to a row. */
static void add_snap_pieces(Mesh *mesh, int plate_depth) {
    const int step = PLUG_SIDE + 2 * PART_SPACING;
    for (int i = 0; i <= PLUGS; i++) {
        Mesh piece = {0};
        if (i < PLUGS)
            make_plug(i, &piece);
        else
            make_snap_ring(&piece);
        const int column = i % 2;
        const int row = i / 2;
        mesh_move(&piece, (Point3){PLUG_SIDE / 2 + column * step, plate_depth + step / 2 + row * step, 0});
        mesh_append(mesh, &piece);
        mesh_free(&piece);
    }
}

/* Sets a piece down to the right of all that is there, and uses it up. */
static void add_beside(Mesh *mesh, Mesh *piece) {
    const Box taken = mesh_bounds(mesh);
    const Box own = mesh_bounds(piece);
    mesh_move(piece, (Point3){taken.high.x + PART_SPACING - own.low.x, taken.low.y - own.low.y, 0});
    mesh_append(mesh, piece);
    mesh_free(piece);
}

static void build(const Design *design, Part *part) {
    Mesh *mesh = &part->mesh;
    Mesher mesher = {.mesh = mesh};
    const int depth = add_plate(&design->recipe, &mesher);
    mesher_finish(&mesher);
    if (tries_lips(&design->recipe)) {
        Mesh ladder = {0};
        make_ladder(&design->recipe, &ladder);
        add_beside(mesh, &ladder);
    } else {
        add_snap_pieces(mesh, depth);
    }
    if (options_of(&design->recipe)->rings) {
        Mesh tube = {0}, lid = {0};
        box_test_rings(options_of(&design->recipe)->ring_gap, &tube, &lid);
        add_beside(mesh, &tube);
        add_beside(mesh, &lid);
    }
}

static bool lay_out(Design *design, Error *error) {
    (void)error;
    const int plate_and_ladder = 2;
    const int plate_and_ring = 2;
    const int shells = tries_lips(&design->recipe) ? plate_and_ladder : plate_and_ring + PLUGS;
    const int rings = options_of(&design->recipe)->rings ? 2 : 0;
    design_add_part(design, (Part){PART_MAZE, build, .shells = shells + rings});
    return true;
}

static void describe(const Design *design, Description *description) {
    const Recipe *recipe = &design->recipe;
    Notes *notes = &description->notes;
    notes_add(notes, "Channels",
              "%s to %s: the smallest in which the ball rolls freely, plus 0.2, is your clearance",
              MM(row_clearance(0)), MM(row_clearance(ROWS - 1)));
    notes_name_option(notes, "clearance");
    notes_add(notes, "Holes",
              "%s to %s: the smallest that takes the screw without splitting is your pilot hole",
              MM(row_bore(recipe, 0)), MM(row_bore(recipe, ROWS - 1)));
    notes_name_option(notes, "bore");
    if (options_of(recipe)->rings) {
        notes_add(notes, "Rings",
                  "if they slide together and click with a turn, %s is a box's clearance; else try "
                  "another gap",
                  MM(options_of(recipe)->ring_gap));
        notes_name_option(notes, "ring-gap");
    }
    if (tries_lips(recipe)) {
        notes_add(notes, "Entries",
                  "%s to %s: the smallest that a thumb presses the ball through is your entry hole",
                  MM(ladder_entry(recipe->ball, 0)), MM(ladder_entry(recipe->ball, LADDER_RUNGS - 1)));
        notes_name_option(notes, "entry");
        return;
    }
    notes_add(notes, "Plugs", "%s to %s: the one that clicks into the ring and stays is your snap gap",
              MM(plug_gap(0)), MM(plug_gap(PLUGS - 1)));
    notes_name_option(notes, "snap-gap");
    notes_add(notes, "Lips", "the fit test for that lid has a ladder of entry holes");
    notes_name_option(notes, "lid");
}

const Kind FIT_TEST_KIND = {.lay_out = lay_out, .describe = describe};
