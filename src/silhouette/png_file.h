/* The shape in a PNG. */
#pragma once

#include "base/buffer.h"
#include "silhouette/trace.h"

bool has_png_signature(const Buffer *file);

/* Release the tracing with contours_free(). */
bool trace_png(const Buffer *file, Tracing *tracing, Warnings *warnings, Error *error);
