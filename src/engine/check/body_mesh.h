/* One body of a file as a mesh of its own, together with the bodies that would be printed as a part of it. */
#pragma once

#include "formats/model_file.h"

/* The bounds of each of the file's bodies. The caller frees them. */
Box *bounds_of_bodies(const ModelFile *file);

/* Which other bodies are taken along, by their bounds. */
typedef enum {
    WITH_TOUCHING,
    WITH_ENCLOSED
} Neighbours;

/* Release the mesh with mesh_free(). */
typedef struct {
    Mesh mesh;
    Box bounds; /* of the part alone, without anything that was merged with it */
} BodyMesh;

/* The body is turned back to its own axes, and moved so that its copy of the `designed` part is centred on
 * the Z axis and stands on z = 0. It keeps the size that it has in the file. */
BodyMesh body_mesh(const ModelFile *file, const Box *bounds, int body, const Mesh *designed,
                   Neighbours neighbours);
