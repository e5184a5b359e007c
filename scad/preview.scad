// ---- What the window shows besides the part: colours, the view, and the values that were left automatic ----

// A render has no colours, because MakerWorld would print each with a filament of its own.
module ms_tint(colour, opacity = 1) {
    if ($preview) color(colour, opacity) children();
    else children();
}

// For the preview: a bead at the start and at the goal and, on request, at each place between them. In microns.
module ms_beads(places, diameter, solution) {
    last = len(places) - 1;
    for (i = solution ? [0 : last] : [0, last])
        color(i == 0 ? "orange" : i == last ? "red" : "gold")
            translate(places[i] / 1000) sphere(d = diameter / 1000, $fn = 12);
}

// In millimetres.
function ms_rough_box(puzzle) =
    ms_is_refused(puzzle) ? ms_standing_box([100, 100, 0]) : ms_get(ms_kind_of(puzzle), "rough_box")(puzzle) / 1000;

// A box of this size that stands on the origin.
function ms_standing_box(size) = [[-size.x / 2, -size.y / 2, 0], [size.x / 2, size.y / 2, size.z]];

// On its command line OpenSCAD 2021.01 starts from this view, fits the model by itself, and warns if a file sets one.
function ms_has_window() = $vpd != 500 || $vpr != [0, 0, 0];

function ms_view_centre(puzzle) = !ms_has_window() ? undef : ms_box_middle(ms_rough_box(puzzle));

// From here the box round the maze fits OpenSCAD's angle of view, however it is turned. That angle is the view's
// height, and the editor and the Customizer may leave it narrower than it is high.
function ms_view_distance(puzzle) =
    !ms_has_window() ? undef :
    let (half_angle = 22.5 / 2, for_narrow_view = 1.3)
    for_narrow_view * norm(ms_box_size(ms_rough_box(puzzle))) / 2 / sin(half_angle);

// Those that count for this maze, each as "name = value".
function ms_automatic_values(puzzle) =
    let (asked = ms_get(puzzle, "asked"))
    [for (option = ms_options(ms_get(puzzle, "shape")))
        let (key = ms_get(option, "key"), value = ms_get(puzzle, key))
        if (ms_get(option, "follows") && ms_get(asked, key) == ms_get(option, "usual") && ms_matters(option, asked))
            ms_get(option, "type") == "length" ? str(key, " = ", value / 1000, " mm") : str(key, " = ", value)];

module ms_echo_automatic(puzzle) {
    values = ms_automatic_values(puzzle);
    if (values != []) echo(str("Automatic: ", ms_joined(values, "; ")));
}
