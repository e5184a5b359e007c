#include "cli/commands.h"

#include <assert.h>

#include "design/kind.h"

static void add(Commands *commands, Command command) {
    assert(commands->count < MAX_COMMANDS);
    commands->at[commands->count] = command;
    commands->count++;
}

static void add_shapes(Commands *commands, bool with_maze) {
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        if (!shape->summary || shape_has(shape, HAS_MAZE) != with_maze)
            continue;
        if (shape->kind->write_text)
            add(commands,
                (Command){shape->name, run_text, shape_alone(shape), "[OPTION]...", shape->summary});
        else
            add(commands, (Command){shape->name, run_make, shape_alone(shape), "[OPTION]... [-o FILE]...",
                                    shape->summary});
    }
}

static const char PLUGIN_DETAILS[] =
    "\n"
    "  install     adds the plugin to each folder of the slicer's that is found\n"
    "  uninstall   removes it\n"
    "  status      says where it is installed, which program it calls, and which kinds of maze it stocks\n"
    "  run prusa   starts PrusaSlicer, on any files given, and replaces each gallery maze after use\n"
    "  add prusa SHAPE|FILE [OPTION]...\n"
    "              stocks your own kind of maze: a shape with its options, or the kind in a Mazesmith file\n"
    "  remove prusa NAME\n"
    "              takes a kind away\n"
    "  --dir DIR   Cura's plugins folder or PrusaSlicer's data folder, in place of those found\n"
    "\n"
    "MAZESMITH_PRUSA and MAZESMITH_CURA name a slicer's program that is not found, such as an AppImage.\n";

Commands commands_list(void) {
    Commands commands = {0};
    add_shapes(&commands, true);
    add(&commands,
        (Command){"remake", run_remake, shapes_with(IS_TOY), "FILE [OPTION]... [-o FILE]...",
                  "The maze of a 3MF, a .scad or a Customizer preset file again, with any changes"});
    add(&commands,
        (Command){"check", run_check, shape_alone(shape_named("check")),
                  "FILE [--gcode FILE [--plate N]] [--ball MM] [--maze NAME] [--json]",
                  "Whether a 3MF or an STL is sound, and whether the ball gets through",
                  "The exit status is 1 for an open or inside-out mesh, or a ball that cannot get through.\n"
                  "With --gcode it is also 1 if a wall can be skipped, or the slice is spoilt, cut or of "
                  "another model.\n"});
    add(&commands,
        (Command){"pack", run_pack, shape_alone(shape_named("pack")), "FILE [OPTION]... [-o FILE.3mf]",
                  "A .scad with your own additions, an STL or a 3MF as a 3MF that is ready to print",
                  "OpenSCAD renders a .scad; MAZESMITH_OPENSCAD names its program if that is not found. A "
                  "mesh needs -o.\n"});
    add_shapes(&commands, false);
    add(&commands,
        (Command){"plugin", run_plugin, 0, "install|uninstall|status|run|add|remove cura|prusa [--dir DIR]",
                  "Puts mazes inside Cura or PrusaSlicer", PLUGIN_DETAILS});
    add(&commands,
        (Command){"options", run_options, 0, "[--json] | SHAPE [OPTION]... --json",
                  "The table of all options",
                  "With a shape, it reports what a form would show for these values, and makes nothing.\n"});
    return commands;
}
