// ---- Words and a number, set as large as their room allows. Lengths are microns. ----
// OpenSCAD 2021.01 cannot measure text, so widths are estimated, and lines may be a little smaller than the program's.

// The widths of letters in Liberation Sans Bold. Each row starts at a code point, and has a letter for each width:
// "a" is 0, "b" a twentieth of the font's size, "c" two twentieths, and so on.
function ms_width_rows() =
    [[32, "ghjllsofhhimghggllllllllllhhmmmmuoooonmqoglomroqnqonmontnnmhghmlhlmlmlhmmgglgsmmmmilhmlqllkigima"],
     [160, "ghllllglhphlmaplilhhhmlhhhhlrrrmoooooouonnnnggggooqqqqqmqoooonnmllllllslllllggggmmmmmmmlmmmmmlml"],
     [256, "olololololololooomnlnlnlnlnlqmqmqmqmomomggggggggggqllgollmgmgmimkmgomomomoomqmqmqmutoioioinlnlnl"],
     [352, "nlmhmkmhomomomomomomtqnlnmkmkmkg"],
     [896, "pppphjohrsjpqptrgoomonmoqgonronqonpmmnqnqqgnmjmgmmmlmjjmlgllmljmpmkojmomprgmmmrp"],
     [1024, "nnslongglwvsmomoooolonsnoomoroqonommrnpouuruoovolmminlokmmknpmmmmlklslmmrrprmlrmllmillgggtsmkmlm"]];

function ms_letter_width(letter) =
    let (code = ord(letter), for_all_others = 0.7,
         found = [for (row = ms_width_rows()) if (code >= row[0] && code < row[0] + len(row[1])) row[1][code - row[0]]])
    found == [] ? for_all_others : (ord(found[0]) - ord("a")) / 20;

function ms_letter_spacing() = 1.06;
function ms_text_width(text) = ms_letter_spacing() * ms_sum([for (letter = text) ms_letter_width(letter)]);

// Capitals of 4 mm are the least that a 0.4 mm nozzle prints well. An estimate can be too wide, so text that the
// program has accepted is allowed to come out smaller here.
function ms_least_em() = 5800;
function ms_least_estimated_em() = 4300;

// The font has one heart, the suit of cards. Phones type others, often with an invisible mark after them.
function ms_plain_letter(letter) =
    let (code = ord(letter),
         hearts = [[9825, 9825], [10083, 10084], [128147, 128147], [128149, 128159], [128420, 128420],
                   [129293, 129294], [129505, 129505], [129653, 129655]],
         suit_of_hearts = 9829,
         variation_selectors = [65038, 65039])
    ms_any([for (range = hearts) code >= range[0] && code <= range[1]]) ? chr(suit_of_hearts)
  : ms_has(variation_selectors, code) ? ""
  : letter;

// The text that a label stands for. In it \n breaks a line, and \\n stands for those two characters.
function ms_label_lines(label) =
    let (is_break = function(i) i >= 0 && label[i] == chr(92) && label[i + 1] == "n",
         is_escaped = function(i) i > 0 && label[i - 1] == chr(92))
    ms_joined([for (i = ms_indexes(label))
        is_break(i) ? (is_escaped(i) ? "" : "\n")
      : is_break(i - 1) && !is_escaped(i - 1) ? ""
      : ms_plain_letter(label[i])]);

// Shares the text evenly among that many lines, or fewer: a word goes to the line that its middle falls in.
// Each newline starts one more.
function ms_broken(text, count) =
    let (length = len(text),
         is_gap = function(i) i < 0 || i == length || text[i] == " " || text[i] == "\n",
         starts = [for (i = ms_upto(length)) if (!is_gap(i) && is_gap(i - 1)) i],
         ends = [for (i = ms_upto(length)) if (!is_gap(i) && is_gap(i + 1)) i + 1],
         breaks = [for (i = ms_upto(length)) if (text[i] == "\n") i],
         line_of = [for (w = ms_indexes(starts))
             floor((starts[w] + ends[w]) * count / (2 * length)) + ms_count([for (at = breaks) at < starts[w]])])
    [for (line = ms_upto(count + len(breaks)))
        let (words = [for (w = ms_indexes(starts)) if (line_of[w] == line) ms_slice_of(text, starts[w], ends[w])])
        if (words != []) ms_joined(words, " ")];

// A line that is set: its text, the font's size, the height of its base line, and the box round it.
function ms_line(text, width, em, base) =
    [text, em, base, [[-width * em / 2, base - 0.2 * em], [width * em / 2, base + 0.8 * em]]];
function ms_line_text(line) = line[0];
function ms_line_em(line) = line[1];
function ms_line_base(line) = line[2];
function ms_line_box(line) = line[3];

// Stacks texts about the origin. With `ends_small`, the last is a number under words.
function ms_stacked(texts, widths, ends_small, em) =
    let (ems = [for (i = ms_indexes(texts)) ends_small && i == len(texts) - 1 ? min(em, max(em / 2, ms_least_em())) : em],
         drops = [for (i = ms_indexes(ems)) i == 0 ? 0.8 * ems[i] : 0.2 * ems[i - 1] + 0.95 * ems[i]],
         height = ms_sum(drops) + 0.2 * ms_last(ems))
    [for (i = ms_indexes(texts)) ms_line(texts[i], widths[i], ems[i], height / 2 - ms_sum(ms_first(drops, i + 1)))];

// The largest setting whose every box the function `holds` accepts, or undef.
function ms_largest_setting(texts, ends_small, most_em, holds) =
    let (widths = [for (text = texts) ms_text_width(text)])
    [for (em = [most_em : -100 : ms_least_estimated_em()])
        let (lines = ms_stacked(texts, widths, ends_small, em))
        if (!ms_any([for (line = lines) !holds(ms_line_box(line))])) lines][0];

// The lines of the words and then the number, either of which may be "". Another line must make the letters
// clearly larger. Lines that the user has broken stay whole if they can. There are none if the text has no room.
function ms_inscription(label, number, most_em, holds) =
    let (words = ms_label_lines(label),
         most_lines = min(12, 1 + ms_count([for (letter = words) letter == " "])),
         settings = [for (count = [1 : most_lines])
             let (texts = ms_broken(words, count))
             ms_largest_setting(concat(texts, number == "" ? [] : [number]), texts != [] && number != "", most_em, holds)],
         fitting = [for (lines = settings) if (!is_undef(lines)) lines])
    fitting == [] ? [] :
    let (is_broken = ms_any([for (letter = words) letter == "\n"]),
         largest = is_broken ? ms_line_em(fitting[0][0]) : max([for (lines = fitting) ms_line_em(lines[0])]))
    [for (lines = fitting) if (ms_line_em(lines[0]) * 1.15 >= largest) lines][0];

// In 2D and in millimetres. The size of text() is 0.72 of the font's.
module ms_draw_inscription(lines) {
    ms_require(lines != [], "the label or seed is too long to print legibly; use a shorter one, or a larger maze");
    for (line = lines) translate([0, ms_line_base(line) / 1000])
        text(ms_line_text(line), size = 0.72 * ms_line_em(line) / 1000, font = "Liberation Sans:style=Bold",
             halign = "center", spacing = ms_letter_spacing(), $fn = 16);
}
