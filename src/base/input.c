#include "base/input.h"

#include "base/memory.h"

/* In pieces, so that the taker can show progress. */
static bool pour_memory(const InputStream *input, PieceTaker *take, void *context, Error *error) {
    const size_t piece_size = 1 << 18;
    const Buffer *bytes = ((const MemoryStream *)input)->bytes;
    for (size_t done = 0; done < bytes->size; done += piece_size) {
        if (!take(context, bytes->data + done, MIN(piece_size, bytes->size - done), error))
            return false;
    }
    return true;
}

MemoryStream memory_stream(const InputFile *file) {
    return (MemoryStream){{file->name, (long long)file->bytes.size, pour_memory}, &file->bytes};
}
