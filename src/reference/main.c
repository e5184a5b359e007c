/* A build tool: `reference KIND` prints one of the files of reference.h. */
#include <string.h>

#include "reference/reference.h"

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*print)(void);
    } kinds[] = {{"man", print_manual_page},
                 {"markdown", print_markdown},
                 {"bash", print_bash_completion},
                 {"zsh", print_zsh_completion},
                 {"fish", print_fish_completion}};
    for (int i = 0; argc == 2 && i < COUNT_OF(kinds); i++) {
        if (!strcmp(argv[1], kinds[i].name)) {
            kinds[i].print();
            return fflush(stdout) != 0;
        }
    }
    fputs("usage: reference man|markdown|bash|zsh|fish\n", stderr);
    return STATUS_REFUSED;
}
