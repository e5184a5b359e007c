/* Finds a designed part in a mesh that may hold much else, such as a plinth that it was merged with. */
#pragma once

#include "geometry/mesh.h"

/* The bounds of the copy, in the mesh's units. It may be moved and scaled, but not turned. Beside other
 * things it is found only if its scale is the same along every axis. If it is not found, the result is the
 * bounds of the whole mesh. */
Box find_copy(const Mesh *designed, const Mesh *mesh);
