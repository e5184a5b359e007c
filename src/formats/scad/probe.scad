// Follows a user's design, for ask.c. In place of each maze it leaves a text() that holds the arguments of maze() and
// the print settings, as a JSON object. The text is the list of that JSON's code points, because OpenSCAD rounds
// numbers to six digits when it prints them, and escapes no quotes.

$preview = false;

function ms_probe_codes(text) = [for (letter = text) ord(letter)];

function ms_probe_digits(whole) =
    [if (whole >= 10) each ms_probe_digits(floor(whole / 10)), ord("0") + whole % 10];

function ms_probe_letter(letter) =
    let (code = ord(letter))
    ms_probe_codes(code < 32 ? str("\\u00", floor(code / 16), "0123456789abcdef"[code % 16])
                 : letter == "\\" || letter == "\"" ? str("\\", letter) : letter);

function ms_probe_list(open, items, close) =
    [ord(open), for (i = [0 : 1 : len(items) - 1]) each [if (i > 0) ord(","), each items[i]], ord(close)];

function ms_probe_json(value) =
    is_string(value) ? [ord("\""), for (letter = value) each ms_probe_letter(letter), ord("\"")]
  : is_list(value) ? ms_probe_list("[", [for (item = value) ms_probe_json(item)], "]")
  : is_num(value) && abs(value) < 1e12
        ? [if (value < 0) ord("-"), each ms_probe_digits(round(abs(value) * 1000)), each ms_probe_codes("e-3")]
  : ms_probe_codes(value == true ? "true" : "false");

function ms_probe_member(puzzle, key) = [for (pair = puzzle) if (pair[0] == key) pair[1]][0];

// The object is empty for a puzzle of release 0.1.0, which does not keep its arguments.
module maze_part(puzzle) {
    refusal = ms_probe_member(puzzle, "refusal");
    assert(is_undef(refusal), refusal);
    assert(!is_undef(ms_probe_member(puzzle, "grid")), "what is shown is not what maze() returned");
    asked = ms_probe_member(puzzle, "asked");
    pairs = is_undef(asked) ? [] : [for (pair = asked) if (!is_undef(pair[1])) pair,
                                    if (ms_probe_member(puzzle, "format")) ["format", ms_probe_member(puzzle, "format")],
                                    if (!is_undef($ms_printing)) ["$ms_printing", $ms_printing]];
    members = [for (pair = pairs) concat(ms_probe_json(pair[0]), ord(":"), ms_probe_json(pair[1]))];
    text(str("mazesmith", ms_probe_list("{", members, "}")));
}

module maze_show(puzzle, solution) maze_part(puzzle);
