/* The shape in an SVG. Nothing that it refers to is fetched, and nothing in it is run. */
#pragma once

#include "base/buffer.h"
#include "silhouette/trace.h"

/* Release the tracing with contours_free(). */
bool trace_svg(const Buffer *file, Tracing *tracing, Warnings *warnings, Error *error);
