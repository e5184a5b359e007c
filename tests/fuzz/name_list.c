/* A file of names. What is stored of it must give the same names again. */
#include "recipe/name_list.h"

#include <string.h>

#include "fuzz.h"

static void check_round_trip(const NameList *names) {
    char *text = name_list_text(names->at, names->count);
    NameList again = {0};
    Warnings warnings = {0};
    Error error;
    if (!name_list_parse(text, &again, &warnings, &error) || warnings.count || again.count != names->count)
        abort();
    for (int i = 0; i < names->count; i++) {
        if (strcmp(names->at[i], again.at[i]) != 0)
            abort();
    }
    name_list_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    InputFile file = {"names.csv", buffer_of(data, size)};
    NameList names = {0};
    Warnings warnings = {0};
    Error error;
    if (name_list_read(&file, &names, &warnings, &error))
        check_round_trip(&names);
    name_list_free(&names);
    buffer_free(&file.bytes);
    return 0;
}
