#include "silhouette/svg/path.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "silhouette/svg/values.h"

static Spot end_of(const Path *path) {
    return path->steps.count ? path->steps.at[path->steps.count - 1].to : (Spot){0, 0};
}

static void add_step(Path *path, StepKind kind, Spot to) {
    PUSH(path->steps, (Step){kind, to, {to, to}});
}

static void add_curve(Path *path, Spot first, Spot second, Spot to) {
    PUSH(path->steps, (Step){STEP_CURVE, to, {first, second}});
}

static void add_quadratic(Path *path, Spot control, Spot to) {
    add_curve(path, spot_between(end_of(path), control, 2.0 / 3), spot_between(to, control, 2.0 / 3), to);
}

/* An arc of the unit circle, as `ellipse` maps it, in curves of at most an eighth of a turn. */
static void add_sweep(Path *path, Matrix ellipse, double start, double sweep) {
    const int most_curves = 8;
    const int curves = fabs(sweep) < 2 * PI ? 1 + (int)(fabs(sweep) / (2 * PI) * most_curves) : most_curves;
    const double turn = sweep / curves, handle = 4 * tan(turn / 4) / 3;
    for (int i = 0; i < curves; i++) {
        const Spot from = {cos(start + i * turn), sin(start + i * turn)};
        const Spot to = {cos(start + (i + 1) * turn), sin(start + (i + 1) * turn)};
        add_curve(path, matrix_apply(ellipse, (Spot){from.x - handle * from.y, from.y + handle * from.x}),
                  matrix_apply(ellipse, (Spot){to.x + handle * to.y, to.y - handle * to.x}),
                  matrix_apply(ellipse, to));
    }
}

/* Where the ellipse is the unit circle, its centre lies on the chord's bisector. Radii too small for the
 * chord grow until they span it. */
static void add_arc(Path *path, Spot radii, double degrees, bool is_large, bool is_positive, Spot to) {
    const double least_length = 1e-9, angle = degrees * PI / 180;
    const Spot from = end_of(path), middle = spot_between(from, to, 0.5);
    Matrix ellipse = {radii.x * cos(angle),
                      radii.x * sin(angle),
                      -radii.y * sin(angle),
                      radii.y * cos(angle),
                      middle.x,
                      middle.y};
    const Spot start = matrix_apply(matrix_inverse(ellipse), from);
    const double half_chord = spot_distance(start, (Spot){0, 0});
    if (MIN(radii.x, radii.y) < least_length || half_chord < least_length) {
        add_step(path, STEP_LINE, to);
        return;
    }
    const double radius = MAX(half_chord, 1);
    const double reach = sqrt(radius * radius - half_chord * half_chord) / half_chord;
    const double side = is_large == is_positive ? -1 : 1;
    const Spot centre = {side * reach * start.y, -side * reach * start.x};
    const double small_sweep = 2 * asin(half_chord / radius);
    const double sweep = is_large ? 2 * PI - small_sweep : small_sweep;
    ellipse = matrix_times(ellipse, (Matrix){radius, 0, 0, radius, centre.x, centre.y});
    add_sweep(path, ellipse, atan2(start.y - centre.y, start.x - centre.x), is_positive ? sweep : -sweep);
    path->steps.at[path->steps.count - 1].to = to;
}

/* ---- Path data ---- */

typedef struct {
    Path *path;
    const char *text;
    Spot start;    /* of the present part */
    Spot control;  /* the last one, which a smooth curve mirrors */
    char previous; /* command, in lower case */
} Turtle;

/* An arc's two flags are single digits, which need nothing after them: "a1 1 0 011 1". */
static bool read_operands(Turtle *turtle, char command, double *operands) {
    static const char commands[] = "zhvmltsqca";
    static const int counts[] = {0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const char *found = command ? strchr(commands, command) : NULL;
    for (int i = 0; found && i < counts[found - commands]; i++) {
        const bool is_flag = command == 'a' && (i == 3 || i == 4);
        if (is_flag && (*turtle->text == '0' || *turtle->text == '1')) {
            operands[i] = *turtle->text++ - '0';
            svg_skip_separator(&turtle->text);
        } else if (is_flag || !svg_read_number(&turtle->text, &operands[i])) {
            return false;
        }
    }
    return found != NULL;
}

static void draw(Turtle *turtle, char command, bool is_relative, const double *n) {
    Path *path = turtle->path;
    const Spot at = end_of(path), origin = is_relative ? at : (Spot){0, 0};
    const Spot first = {origin.x + n[0], origin.y + n[1]}, second = {origin.x + n[2], origin.y + n[3]};
    const bool is_smooth = strchr(command == 's' ? "cs" : "qt", turtle->previous) != NULL;
    const Spot mirrored = is_smooth ? spot_between(turtle->control, at, 2) : at;
    if (turtle->previous == 'z' && command != 'm')
        add_step(path, STEP_MOVE, at);
    switch (command) {
    case 'm':
        turtle->start = first;
        add_step(path, STEP_MOVE, first);
        break;
    case 'l':
        add_step(path, STEP_LINE, first);
        break;
    case 'h':
        add_step(path, STEP_LINE, (Spot){first.x, at.y});
        break;
    case 'v':
        add_step(path, STEP_LINE, (Spot){at.x, origin.y + n[0]});
        break;
    case 'c':
        turtle->control = second;
        add_curve(path, first, second, (Spot){origin.x + n[4], origin.y + n[5]});
        break;
    case 's':
        turtle->control = first;
        add_curve(path, mirrored, first, second);
        break;
    case 'q':
        turtle->control = first;
        add_quadratic(path, first, second);
        break;
    case 't':
        turtle->control = mirrored;
        add_quadratic(path, mirrored, first);
        break;
    case 'a':
        add_arc(path, (Spot){fabs(n[0]), fabs(n[1])}, n[2], n[3] != 0, n[4] != 0,
                (Spot){origin.x + n[5], origin.y + n[6]});
        break;
    default:
        add_step(path, STEP_CLOSE, turtle->start);
    }
    turtle->previous = command;
}

/* `letter` is the command for numbers that come before any, or 0. A command repeats while numbers follow, but
 * a move goes on with lines. */
static void add_data(Path *path, const char *data, char letter) {
    Turtle turtle = {path, text_skip_spaces(data ? data : ""), .previous = 'm'};
    while (*turtle.text && path->steps.count <= MOST_PATH_STEPS) {
        if (*turtle.text >= 'A') {
            letter = *turtle.text++;
            svg_skip_separator(&turtle.text);
        }
        const bool is_relative = letter >= 'a';
        const char command = (char)(is_relative ? letter : letter - 'A' + 'a');
        double operands[7] = {0};
        if ((!path->steps.count && command != 'm') || !read_operands(&turtle, command, operands)) {
            path->is_damaged = true;
            return;
        }
        draw(&turtle, command, is_relative, operands);
        if (command == 'm')
            letter = is_relative ? 'l' : 'L';
        if (command == 'z')
            letter = 0;
    }
}

/* ---- Basic shapes ---- */

/* An ellipse is one whose radii are half its sides. */
static void add_rounded_box(Path *path, Bounds box, Spot radii) {
    if (bounds_are_empty(box))
        return;
    radii = (Spot){MIN(radii.x, (box.high.x - box.low.x) / 2), MIN(radii.y, (box.high.y - box.low.y) / 2)};
    if (radii.x <= 0 || radii.y <= 0)
        radii = (Spot){0, 0};
    const Spot low = {box.low.x + radii.x, box.low.y + radii.y},
               high = {box.high.x - radii.x, box.high.y - radii.y};
    const Spot centres[] = {high, {low.x, high.y}, low, {high.x, low.y}};
    const Spot ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(centres); i++) {
        const Matrix ellipse = {radii.x, 0, 0, radii.y, centres[i].x, centres[i].y};
        add_step(path, i == 0 ? STEP_MOVE : STEP_LINE, matrix_apply(ellipse, ways[i]));
        if (radii.x > 0)
            add_sweep(path, ellipse, i * PI / 2, PI / 2);
    }
    add_step(path, STEP_CLOSE, path->steps.at[0].to);
}

static Spot pair_of(const xmlNode *element, const char *x, const char *y, Spot viewport, double otherwise) {
    return (Spot){svg_length(svg_attribute(element, x), viewport.x, otherwise),
                  svg_length(svg_attribute(element, y), viewport.y, otherwise)};
}

/* Either stands for the other. */
static Spot radii_of(const xmlNode *element, Spot viewport) {
    if (svg_is(element, "circle")) {
        const double diagonal = spot_distance((Spot){0, 0}, viewport) / sqrt(2);
        return pair_of(element, "r", "r", (Spot){diagonal, diagonal}, 0);
    }
    const Spot radii = pair_of(element, "rx", "ry", viewport, -1);
    return (Spot){radii.x < 0 ? radii.y : radii.x, radii.y < 0 ? radii.x : radii.y};
}

static Path measured(Path path) {
    path.bounds = NO_BOUNDS;
    for (int i = 0; i < path.steps.count; i++) {
        const Step *step = &path.steps.at[i];
        path.bounds = bounds_union(path.bounds, spots_bounds(&step->to, 1));
        path.bounds = bounds_union(path.bounds, spots_bounds(step->controls, 2));
    }
    if (path.steps.count)
        TRIM(path.steps);
    return path;
}

Path path_of_element(const xmlNode *element, Spot viewport) {
    Path path = {0};
    if (svg_is(element, "path")) {
        add_data(&path, svg_attribute(element, "d"), 0);
    } else if (svg_is(element, "polygon polyline")) {
        add_data(&path, svg_attribute(element, "points"), 'M');
        if (path.steps.count && svg_is(element, "polygon"))
            add_step(&path, STEP_CLOSE, path.steps.at[0].to);
    } else if (svg_is(element, "line")) {
        add_step(&path, STEP_MOVE, pair_of(element, "x1", "y1", viewport, 0));
        add_step(&path, STEP_LINE, pair_of(element, "x2", "y2", viewport, 0));
    } else if (svg_is(element, "rect")) {
        const Spot low = pair_of(element, "x", "y", viewport, 0);
        const Spot size = pair_of(element, "width", "height", viewport, 0);
        add_rounded_box(&path, (Bounds){low, {low.x + size.x, low.y + size.y}}, radii_of(element, viewport));
    } else {
        const Spot centre = pair_of(element, "cx", "cy", viewport, 0), radii = radii_of(element, viewport);
        const Bounds box = {{centre.x - radii.x, centre.y - radii.y},
                            {centre.x + radii.x, centre.y + radii.y}};
        add_rounded_box(&path, box, radii);
    }
    return measured(path);
}

Path path_of_rectangle(Bounds bounds) {
    Path path = {0};
    add_rounded_box(&path, bounds, (Spot){0, 0});
    return measured(path);
}

/* ---- Flattening ---- */

/* Twice as many chords stray a quarter as far from it. */
static void flatten_curve(Spot from, const Step *curve, double tolerance, Spots *spots) {
    const int most_chords = 128, most_spots = MOST_PATH_STEPS;
    const Spot first = curve->controls[0], second = curve->controls[1];
    const double bulge = 1.5 * MAX(spot_distance(first, spot_between(from, second, 0.5)),
                                   spot_distance(second, spot_between(first, curve->to, 0.5)));
    const double needed = sqrt(bulge / tolerance);
    const int chords = spots->count > most_spots ? 1 : needed < most_chords ? 1 + (int)needed : most_chords;
    for (int i = 1; i < chords; i++) {
        const double share = (double)i / chords;
        const Spot middle = spot_between(first, second, share);
        PUSH(*spots,
             spot_between(spot_between(spot_between(from, first, share), middle, share),
                          spot_between(middle, spot_between(second, curve->to, share), share), share));
    }
}

bool path_flatten_next(const Path *path, int *step, double tolerance, Spots *spots) {
    const Step *steps = path->steps.at;
    spots->count = 0;
    do {
        if (steps[*step].kind == STEP_CURVE)
            flatten_curve(steps[*step - 1].to, &steps[*step], tolerance, spots);
        PUSH(*spots, steps[*step].to);
        ++*step;
    } while (*step < path->steps.count && steps[*step].kind != STEP_MOVE);
    return steps[*step - 1].kind == STEP_CLOSE;
}
