#include "base/printable.h"

#include <string.h>
#include <utf8proc.h>

void text_make_printable(char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, &code);
        if (size < 1 || code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0xfffe || code == 0xffff)
            *text++ = '?';
        else
            text += size;
    }
}
