#include "base/embedded.h"

#include <assert.h>
#include <string.h>

const char *embedded_text(const char *path) {
    const EmbeddedFile *file = EMBEDDED_FILES;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    assert(file->path);
    return file->data;
}
