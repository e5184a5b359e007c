/* Reads Prusa's binary G-code, version 1, a block at a time. */
#pragma once

#include "base/input.h"

#define BGCODE_SIGNATURE "GCDE"

/* Start with all zeros but the first three members. Release it with bgcode_free(). */
typedef struct {
    PieceTaker *take_gcode;
    PieceTaker *take_setting; /* each is one string, worded as the comment in plain G-code: "key = value" */
    void *context;

    bool has_header, has_checksums;
    bool has_gcode;
    int blocks, metadata_blocks;
    Buffer pending; /* the start of the header or of the next block */
} Bgcode;

/* No error here names the file: the caller adds that. */
bool bgcode_feed(Bgcode *reader, const char *bytes, size_t size, Error *error);

/* Fails if the file has stopped within a block, or before its G-code. */
bool bgcode_finish(const Bgcode *reader, Error *error);

void bgcode_free(Bgcode *reader);
