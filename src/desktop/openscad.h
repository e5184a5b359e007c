/* Runs the user's OpenSCAD. */
#pragma once

#include "formats/scad/openscad_run.h"

OpenscadRunner openscad_run;
