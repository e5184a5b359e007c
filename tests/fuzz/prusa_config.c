/* A libFuzzer target: any bytes as a PrusaSlicer config. What we write from one must read back. */
#include "format/prusa_config.h"
#include "format/project.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ProjectFile file = {0};
    Project project = {.kind = &PRUSA_PROJECT};
    Error error;
    buffer_add(&file.bytes, data, size);
    if (PRUSA_PROJECT.read(&file, &project, &error)) {
        Buffer written = {0};
        PrusaConfig again = {0};
        project_bed_holds(&project, project_middle(&project));
        prusa_config_write(project.settings, &written);
        if (!prusa_config_parse(&written, &again, &error))
            abort();
        prusa_config_free(&again);
        buffer_free(&written);
    }
    project_free(&project);
    buffer_free(&file.bytes);
    return 0;
}
