#include "cli/commands.h"

#include "recipe/options.h"

// clang-format off
const Command COMMANDS[] = {
    {"round", run_make, FOR_ROUND, "[OPTION]... [-o FILE]...", "A round tray under a clear lid", NULL},
    {"rect", run_make, FOR_RECT, "[OPTION]... [-o FILE]...", "A rectangular tray", NULL},
    {"hex", run_make, FOR_HEX, "[OPTION]... [-o FILE]...", "A six-sided tray of six-sided cells", NULL},
    {"cube", run_make, FOR_CUBE, "[OPTION]... [-o FILE]...", "A three-dimensional maze", NULL},
    {"text", run_text, FOR_TEXT, "[OPTION]...", "A maze in text, on standard output", NULL},
    {"remake", run_remake, FOR_SOLIDS, "FILE [OPTION]... [-o FILE]...",
     "The maze of a 3MF, a .scad or a Customizer preset file again, with any changes", NULL},
    {"check", run_check, FOR_CHECK, "FILE [--ball MM] [--json]",
     "Whether a 3MF or an STL is sound, and whether the ball gets through",
     "The exit status is 1 for an open or inside-out mesh, or a ball that cannot get through.\n"},
    {"pack", run_pack, FOR_PACK, "FILE [OPTION]... -o FILE.3mf",
     "An STL or a 3MF from OpenSCAD as a 3MF that is ready to print", NULL},
    {"fit-test", run_make, FOR_FIT_TEST, "[OPTION]... [-o FILE]...",
     "A small print that tries clearances, pilot holes and the snap fit", NULL},
    {"plugin", run_plugin, 0, "install|uninstall|status|run cura|prusa [--dir DIR]",
     "Puts mazes inside Cura or PrusaSlicer",
     "\n"
     "  install     adds the plugin to each folder of the slicer's that is found\n"
     "  uninstall   removes it\n"
     "  status      says where it is installed, and which program it calls\n"
     "  run prusa   starts PrusaSlicer, on any files given, and replaces each gallery maze after use\n"
     "  --dir DIR   Cura's plugins folder or PrusaSlicer's data folder, in place of those found\n"
     "\n"
     "MAZESMITH_PRUSA and MAZESMITH_CURA name a slicer's program that is not found, such as an AppImage.\n"},
    {"options", run_options, 0, "[--json]", "The table of all options", NULL},
};
// clang-format on

const int COMMAND_COUNT = COUNT_OF(COMMANDS);
