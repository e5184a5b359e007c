// ---- The mazesmith command that makes the same maze ----

// str() would round a number to six digits.
function ms_whole_text(number) = number < 10 ? str(number) : str(ms_whole_text(floor(number / 10)), number % 10);

// The digits after the point, without zeros at their end. `unit` is the microns that the first of them counts.
function ms_decimals_text(microns, unit = 100) =
    microns == 0 ? "" : str(floor(microns / unit), ms_decimals_text(microns % unit, unit / 10));

function ms_length_text(millimetres) =
    let (microns = ms_microns(millimetres), fraction = microns % 1000)
    str(ms_whole_text(floor(microns / 1000)), fraction == 0 ? "" : ".", ms_decimals_text(fraction));

// Double quotes serve every shell, unless the text has a sign that one of them would act on. Closing the single
// quotes and opening them again changes nothing for the shell, and keeps the text printable.
function ms_quoted(text) =
    ms_any([for (c = text, sign = "\"$`\\!%") c == sign])
        ? str("'", ms_printable(ms_joined([for (c = text) c == "'" ? "'\\''" : c]), between = "''"), "'")
        : str("\"", text, "\"");

function ms_flag_name(key) = str(" --", ms_joined([for (c = key) c == "_" ? "-" : c]));

// Text that starts with a dash is joined to its flag, or it would be taken for the next one.
function ms_flag(option, value) =
    let (name = ms_flag_name(ms_get(option, "key")), type = ms_get(option, "type"))
    type == "flag" ? str(name, value ? "" : "=false")
  : type == "text" ? str(name, value[0] == "-" ? "=" : " ", ms_quoted(value))
  : type == "choice" ? str(name, " ", value)
  : str(name, " ", ms_joined([for (number = is_list(value) ? value : [value]) ms_length_text(number)], "x"));

// A written file lists the print settings that it was made with, each as [name, value]. A switch's value is "".
function ms_file_settings() = is_undef($ms_printing) ? [] : $ms_printing;
function ms_setting(settings, name) = [for (setting = settings) if (setting[0] == name) setting[1]][0];

// It leaves out what is usual, and what does not count: the program refuses --screws for a lid that has none.
function ms_command(puzzle, has_seed = true) =
    let (asked = ms_get(puzzle, "asked"), shape = ms_get(asked, "shape"))
    ms_joined(["mazesmith ", shape,
               for (option = ms_options(shape))
                   let (key = ms_get(option, "key"),
                        value = ms_get(asked, key),
                        is_left_out = key == "seed" ? !has_seed : key == "traced" && ms_get(asked, "letters") != "")
                   if (value != ms_get(option, "usual") && ms_matters(option, asked) && !is_left_out)
                       ms_flag(option, value),
               for (setting = ms_get(ms_kind_of(puzzle), "printing")(puzzle, ms_file_settings()))
                   str(ms_flag_name(setting[0]), setting[1] == "" ? "" : " ", setting[1])]);

// The command has a line to itself. OpenSCAD puts a double quote after all that it prints, so the seed comes last,
// with a quote for that one to close. Then the whole line can be pasted into any shell.
module ms_print_command(puzzle)
    echo(str("For a 3MF that is ready to print, run this line:\n",
             ms_command(puzzle, has_seed = false), " --seed \"", ms_whole_text(ms_get(puzzle, "seed"))));
