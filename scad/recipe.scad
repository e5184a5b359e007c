// ---- Options: the Customizer enforces neither ranges nor menus, so each is checked here ----

// A row of the program's option table. `type` is "flag", "whole", "length", "choice" or "text", and `count` says
// how many numbers make one value. `usual` is what the command need not name: the default, or 0 or "auto" if the
// option `follows` the others. It counts only `when` = [key, values] holds, and while the option that it is
// `replaced_by` is automatic.
function ms_option(key, type, usual, range = undef, count = 1, choices = undef, follows = false, when = undef,
                   replaced_by = undef) =
    [["key", key], ["type", type], ["usual", usual], ["range", range], ["count", count], ["choices", choices],
     ["follows", follows], ["when", when], ["replaced_by", replaced_by]];

function ms_is_zero(value) = value == 0 || value == "" || value == [0, 0] || value == [0, 0, 0];
function ms_is_among(value, values) = ms_any([for (other = values) other == value]);

function ms_matters(option, values) =
    let (when = ms_get(option, "when"), other = ms_get(option, "replaced_by"))
    (is_undef(when) || ms_is_among(ms_get(values, when[0]), when[1]))
    && (is_undef(other) || ms_is_zero(ms_get(values, other)));

// -- Forms of a value --

function ms_digit(character) = ord(character) - ord("0");
function ms_is_digit(character) = is_string(character) && ms_digit(character) >= 0 && ms_digit(character) <= 9;
function ms_is_digits(value) = is_string(value) && !ms_any([for (c = value) !ms_is_digit(c)]);
function ms_parse_digits(text) = ms_sum([for (i = ms_indexes(text)) ms_digit(text[i]) * pow(10, len(text) - 1 - i)]);

// The one form of a value that may be written in several. A seed may be text, because the Customizer saves a number
// with only six digits. One number stands for every dimension, and text with no letters for none.
function ms_plain_value(option, value) =
    let (type = ms_get(option, "type"), count = ms_get(option, "count"))
    ms_get(option, "key") == "seed" && ms_is_digits(value) ? ms_parse_digits(value)
  : type == "text" && is_string(value) && !ms_any([for (letter = value) letter != " "]) ? ""
  : count == 1 ? value
  : type == "whole" && ms_is_zero(value) ? ms_get(option, "usual")
  : is_num(value) ? [for (i = ms_upto(count)) value]
  : is_list(value) && len(value) > count ? ms_first(value, count)
  : value;

// -- Checks --

function ms_microns(millimetres) = round(millimetres * 1000);

function ms_is_number_of(option, number) =
    let (range = ms_get(option, "range"))
    is_num(number) && (ms_get(option, "type") == "length" || number == floor(number))
    && ms_microns(number) >= ms_microns(range[0]) && ms_microns(number) <= ms_microns(range[1]);

function ms_is_valid(option, value) =
    let (type = ms_get(option, "type"), count = ms_get(option, "count"))
    ms_get(option, "follows") && value == ms_get(option, "usual") ? true
  : type == "flag" ? is_bool(value)
  : type == "text" ? is_string(value)
  : type == "choice" ? ms_is_among(value, ms_get(option, "choices"))
  : count == 1 ? ms_is_number_of(option, value)
  : is_list(value) && len(value) == count && !ms_any([for (number = value) !ms_is_number_of(option, number)]);

function ms_complaint(option, value) =
    let (type = ms_get(option, "type"), range = ms_get(option, "range"), count = ms_get(option, "count"))
    str(ms_get(option, "key"), " = ", value,
        type == "flag" ? " will not do; use true or false"
      : type == "text" ? " will not do; use text in quotes"
      : type == "choice" ? str(" is not one of ", ms_get(option, "choices"))
      : type == "length" ? str(" will not do; use ", range[0], " to ", range[1], " mm")
      : str(" will not do; use a whole number from ", ms_whole_text(range[0]), " to ", ms_whole_text(range[1])),
        count > 1 ? str(", or a list of ", count) : "");

// A size to advise, in millimetres, rounded up to a tenth.
function ms_advised(microns) = ceil(microns / 100) / 10;

// -- From the arguments of maze() to a recipe --

// The shape, and a checked value for each of its options. A wrong value that does not count gives way to the usual.
function ms_asked(given) =
    let (shape = ms_get(given, "shape"))
    !ms_is_among(shape, ms_shapes()) ? ms_refusal(str("shape = ", shape, " is not one of ", ms_shapes())) :
    let (options = ms_options(shape),
         defaults = concat(ms_get(ms_shape_kind(shape), "defaults"),
                           [for (option = options) [ms_get(option, "key"), ms_get(option, "usual")]]),
         values = [for (option = options)
             let (key = ms_get(option, "key"), value = ms_get(given, key))
             [key, is_undef(value) ? ms_get(defaults, key) : ms_plain_value(option, value)]])
    [["shape", shape],
     for (option = options)
         let (key = ms_get(option, "key"), value = ms_get(values, key))
         ms_is_valid(option, value) ? [key, value]
       : ms_matters(option, values) ? ms_refusal(ms_complaint(option, value))[0]
       : [key, ms_get(defaults, key)]];

// The same in microns. A number that is left automatic is 0.
function ms_recipe(asked) =
    let (shape = ms_get(asked, "shape"))
    [["shape", shape],
     for (option = ms_options(shape))
         let (key = ms_get(option, "key"), value = ms_get(asked, key))
         [key, ms_get(option, "type") != "length" ? value
             : is_list(value) ? [for (side = value) ms_microns(side)]
             : ms_microns(value)]];

// Settles the algorithm that "auto" stands for.
function ms_maze_recipe(recipe) =
    let (algorithm = ms_get(recipe, "algorithm"), difficulty = ms_get(recipe, "difficulty"))
    ms_get(recipe, "labyrinth") && (algorithm != "auto" || difficulty != "any" || ms_get(recipe, "loops") != 0)
        ? ms_refusal("a labyrinth is one path; use algorithm = \"auto\", difficulty = \"any\" and loops = 0")
        : [["algorithm", algorithm != "auto" ? algorithm
                       : difficulty == "any" ? ms_get(ms_kind_of(recipe), "algorithm")
                       : "decoy"]];
