/* Any text as the value of every option. What is accepted must survive being written and read again. */
#include <string.h>

#include "fuzz.h"
#include "recipe/suggest.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = buffer_of(data, size);
    Error error;
    option_guess(ALL_SHAPES, text.data);
    Options options = options_of_shapes(ALL_SHAPES);
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.at[i];
        OptionValue first;
        OptionValue second;
        if (!option_parse(option, text.data, &first, &error))
            continue;
        const OptionText written = option_format(option, first);
        if (!option_parse(option, written.text, &second, &error) ||
            strcmp(written.text, option_format(option, second).text) != 0)
            abort();
    }
    free(options.at);
    buffer_free(&text);
    return 0;
}
