// ---- Impossible values ----
// A failed assert() blanks the preview, so an impossible value travels up as a pair ["refusal", sentence] in the
// record that is being made. A preview then shows the sentence in place of the maze, and a render fails with it.
// assert() is left for what the library trusts.

// OpenSCAD 2021.01 takes a per cent sign before a digit in any message for a format, and then aborts or drops text.
// This puts `between` between the two.
function ms_printable(text, between = " ") =
    ms_joined([for (i = ms_indexes(text)) text[i] == "%" && ms_is_digit(text[i + 1]) ? str("%", between) : text[i]]);

// The sentence gives the reason, and after a semicolon the remedy.
function ms_refusal(sentence) = [["refusal", ms_printable(sentence)]];
function ms_is_refused(record) = search(["refusal"], record)[0] != [];

// These two give a refusal, or no pairs at all. The second is for a length whose range depends on other values.
function ms_demand(holds, sentence) = holds ? [] : ms_refusal(sentence);
function ms_demand_within(name, microns, low, high) =
    ms_demand(microns >= low && microns <= high,
              str(name, " = ", microns / 1000, " will not do; use ", low / 1000, " to ", high / 1000, " mm"));

// Takes a record through functions that each return the next, until one refuses.
function ms_steps(record, steps, i = 0) =
    i == len(steps) || ms_is_refused(record) ? record : ms_steps(steps[i](record), steps, i + 1);

// -- Showing one --

// Lines of at most that many letters, but for a longer word. A remedy starts a line of its own.
function ms_wrapped(text, most, from = 0) =
    from >= len(text) ? [] :
    let (breaks = [for (i = [from : len(text)]) if (i == len(text) || text[i] == " ") i],
         near = [for (i = breaks) if (i - from <= most) i],
         end = [for (i = near) if (text[i - 1] == ";") i, each ms_reversed(near), breaks[0]][0])
    [ms_slice_of(text, from, end), each ms_wrapped(text, most, end + 1)];

// A sign that faces the viewer, in front of the axes. Its `!` hides everything else.
module ms_show_refusal(sentence) {
    assert($preview, sentence);
    echo(str("This cannot be made: ", sentence));
    letters = 26;
    letter_width = 0.75;
    line_height = 1.6;
    lines = ms_wrapped(sentence, letters);
    distance = is_undef($vpd) ? 500 : $vpd;
    !translate(is_undef($vpt) ? [0, 0, 0] : $vpt) rotate($vpr) translate([0, 0, distance / 5]) scale(distance / 85) {
        color("White") cube([letters * letter_width + 2, len(lines) * line_height + 2, 0.1], center = true);
        color("Crimson") linear_extrude(0.1) for (i = ms_indexes(lines))
            translate([0, (len(lines) / 2 - i - 0.75) * line_height])
                text(lines[i], size = 1, font = "Liberation Sans:style=Bold", halign = "center");
    }
}

// For what is found out only while the part is drawn.
module ms_require(holds, sentence) if (!holds) ms_show_refusal(sentence);
