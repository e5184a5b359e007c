#include "maze/maze.h"

void warn_if_unmeasured(const Maze *maze, Warnings *warnings) {
    if (maze->metrics.shake_steps < 0)
        warn(warnings, "shake_steps is left out: this maze has loops, and is too large to measure");
}

void maze_free(Maze *maze) {
    free(maze->open);
    free(maze->used);
    free(maze->solution.at);
    *maze = (Maze){0};
}
