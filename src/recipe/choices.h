/* The choices of --slicer come from a table in a higher layer. */
#pragma once

/* The names in turn, and then NULL (slicers/slicers.c). A recipe holds the index of a name. */
const char *slicer_name(int index);
