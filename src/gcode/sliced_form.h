/* Tells the forms of a sliced file apart by their contents. */
#pragma once

#include "container/zip_read.h"

enum {
    SIGNATURE_SIZE = 4, /* the bytes that it takes to tell a form */
    MOST_PLATES = 256,
};

typedef enum {
    FORM_UNKNOWN, /* too few bytes have come */
    FORM_TEXT,
    FORM_UTF_16,
    FORM_GZIP,
    FORM_BINARY,
    FORM_ZIP
} SlicedForm;

/* Any file that is of no other form is taken for text. */
SlicedForm sliced_form_of(const Buffer *start);

/* Whether a file looks like a sliced one. A ZIP archive must be whole; of any other the first 64 KB do. */
bool is_sliced_file(const Buffer *bytes);

typedef struct {
    int entry, number;
} PlateEntry;

typedef LIST(PlateEntry) PlateEntries;

/* The entries of an archive that are G-code, in the order of their numbers. The caller frees `at`. */
PlateEntries plates_of_archive(const ZipReader *archive);
