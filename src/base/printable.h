/* Making text safe to show. */
#pragma once

/* Replaces control characters and bytes that are not UTF-8 with '?', in place. */
void text_make_printable(char *text);
