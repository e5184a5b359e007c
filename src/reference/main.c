/* A build tool: `reference KIND` prints one of the files of reference.h, or scad/options.scad. */
#include <string.h>

#include "formats/scad/library.h"
#include "reference/reference.h"

static void print_scad_options(void) {
    Buffer text = {0};
    library_generate(NULL, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*print)(void);
    } kinds[] = {{"man", print_manual_page},    {"markdown", print_markdown},
                 {"scad", print_scad_options},  {"bash", print_bash_completion},
                 {"zsh", print_zsh_completion}, {"fish", print_fish_completion}};
    for (int i = 0; argc == 2 && i < COUNT_OF(kinds); i++) {
        if (!strcmp(argv[1], kinds[i].name)) {
            kinds[i].print();
            return fflush(stdout) != 0;
        }
    }
    fputs("usage: reference man|markdown|scad|bash|zsh|fish\n", stderr);
    return STATUS_REFUSED;
}
