/* Cuts a stream of G-code into lines. Commands go to the printer, and comments to the slicer's dialect. */
#pragma once

#include "base/input.h"
#include "gcode/commands.h"

enum {
    LONGEST_LINE = 4095 /* what follows is dropped: only a slicer's list of its settings gets that long */
};

/* Start with text_reader_start(). */
typedef struct {
    const GcodeDialects *dialects;
    Interpreter interpreter;
    bool after_return; /* the last line ended with a carriage return, which a line feed may follow */
    size_t length;
    char line[LONGEST_LINE + 1];
} TextReader;

/* It fills the toolpaths, which start empty. No error here names the file: the caller adds that. */
void text_reader_start(TextReader *reader, const GcodeDialects *dialects, Toolpaths *toolpaths);
bool text_reader_feed(TextReader *reader, const char *bytes, size_t size, Error *error);
bool text_reader_finish(TextReader *reader, Error *error);

/* Reads a comment, without its semicolon, that is none of the stream's lines. */
void text_reader_comment(TextReader *reader, const char *comment);
