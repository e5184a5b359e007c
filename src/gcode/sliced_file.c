/*      the input ---+--------------- plain --------------+---> text_reader.c ---> toolpaths
 *                   +---> inflater.c --------------------+
 *                   +---> bgcode.c ----------------------+
 *                   +---> all of a ZIP ---> each plate --+                                              */
#include "gcode/sliced_file.h"

#include "base/limits.h"
#include "container/inflater.h"
#include "gcode/bgcode.h"
#include "gcode/text_reader.h"
#include "gcode/widths.h"

enum {
    /* These keep time and memory in step with the file, however well it is packed. Real slices have fewer
     * than one bead and ten bytes of text to a packed byte. */
    FREE_TEXT = 32 << 20,
    TEXT_PER_BYTE = 50,
    FREE_BEADS = 1000000,
    BEADS_PER_BYTE = 2,
    MOST_BEADS = 80000000,
};

/* ---- One plate's text ---- */

typedef struct {
    const SliceReading *reading;
    SlicedForm form;
    Buffer held; /* the first bytes, until they tell the form; or all of a ZIP archive */
    Inflater *inflater;
    Bgcode bgcode;
    TextReader text;
    Toolpaths toolpaths;
    long long packed_bytes, plain_bytes; /* so far */
    long long earlier_beads;             /* of the plates before this one */
    long long unpacks_to;                /* as a ZIP archive claims of the plates to be read; else 0 */
    /* Damage within packed data shows first as nonsense in the text. So after an error there the rest is
     * still unpacked, and the error is told only if the checksum holds. */
    bool has_text_error;
    Error text_error;
    bool has_failed; /* here, and not in the input, whose own errors name it */
} Reader;

static bool refuse_size(Error *error) {
    return fail(error, "larger than the limit of %d GB for G-code", MAX_GCODE_GB);
}

static bool count_plain_bytes(Reader *reader, size_t size, Error *error) {
    const SliceReading *reading = reader->reading;
    reader->plain_bytes += (long long)size;
    if (reader->plain_bytes > MAX_GCODE_BYTES)
        return refuse_size(error);
    if (reader->plain_bytes > FREE_TEXT + TEXT_PER_BYTE * reader->packed_bytes)
        return fail(error, "unpacks to over %d times its size, which no slice does", TEXT_PER_BYTE);
    const long long done = reader->unpacks_to ? reader->plain_bytes : reader->packed_bytes;
    const long long whole = reader->unpacks_to ? reader->unpacks_to : reading->input->size;
    const int percent = whole >= done && whole > 0 ? (int)(100 * done / whole) : -1;
    return progress_show(reading->progress, "Reading G-code", percent) || fail(error, "cancelled");
}

static bool take_text(void *context, const char *bytes, size_t size, Error *error) {
    Reader *reader = context;
    reader->text.interpreter.printer.most_beads =
        (int)MIN(FREE_BEADS + BEADS_PER_BYTE * reader->packed_bytes - reader->earlier_beads, MOST_BEADS);
    if (!count_plain_bytes(reader, size, error))
        return false;
    if (reader->form == FORM_TEXT || reader->form == FORM_BINARY)
        return text_reader_feed(&reader->text, bytes, size, error);
    if (!reader->has_text_error)
        reader->has_text_error = !text_reader_feed(&reader->text, bytes, size, &reader->text_error);
    return true;
}

static bool take_setting(void *context, const char *comment, size_t size, Error *error) {
    Reader *reader = context;
    text_reader_comment(&reader->text, comment);
    return count_plain_bytes(reader, size, error);
}

/* Binary G-code has its summary first, and no mark after its last block. But PrusaSlicer labels the printer's
 * end code as custom, as it does the start code. */
static Ending ending_of_binary(const Remarks *remarks) {
    if (remarks->height == 0 && remarks->role == BEAD_MODEL)
        return ENDING_UNKNOWN;
    return remarks->role == BEAD_PRIMING && remarks->toolpaths->first_model_line ? ENDING_SEEN
                                                                                 : ENDING_MISSING;
}

static bool finish_plate(Reader *reader, int plate, Error *error) {
    const SliceReading *reading = reader->reading;
    Toolpaths *toolpaths = &reader->toolpaths;
    if (reader->has_text_error) {
        *error = reader->text_error;
        return false;
    }
    if (!text_reader_finish(&reader->text, error))
        return false;
    if (reader->form == FORM_BINARY)
        toolpaths->ending = ending_of_binary(&reader->text.interpreter.printer.remarks);
    if (!toolpaths->dialect && toolpaths->ending == ENDING_MISSING)
        toolpaths->ending = ENDING_UNKNOWN;
    if (toolpaths->beads.count == 0 && !toolpaths->dialect)
        return fail(error, "prints nothing: it is not G-code, or has no move that extrudes");
    reader->earlier_beads += toolpaths->beads.count;
    widths_settle(toolpaths, reading->tools);
    return reading->take(reading->context, toolpaths, plate, error);
}

/* ---- Archives ---- */

static bool refuse_plate(int wanted, const PlateEntries *plates, Error *error) {
    error_set(error, STATUS_REFUSED, "has no plate %d, but only", wanted);
    for (int i = 0; i < plates->count; i++)
        error_append(error, "%s %d", i > 0 ? "," : "", plates->at[i].number);
    return false;
}

static bool is_wanted(const Reader *reader, const PlateEntry *plate) {
    return !reader->reading->plate || reader->reading->plate == plate->number;
}

static bool read_plate(Reader *reader, ZipReader *archive, int entry, int number, Error *error) {
    toolpaths_free(&reader->toolpaths);
    text_reader_start(&reader->text, reader->reading->dialects, &reader->toolpaths);
    if (zip_reader_pour(archive, entry, take_text, reader, error) && finish_plate(reader, number, error))
        return true;
    if (number)
        error_add_context(error, "plate %d", number);
    return false;
}

static bool read_plates(Reader *reader, ZipReader *archive, const PlateEntries *plates, Error *error) {
    if (plates->count == 0)
        return fail(error, "holds no G-code; slice the model, and export the sliced file");
    if (plates->count > MOST_PLATES)
        return fail(error, "holds more than the limit of %d plates", MOST_PLATES);
    int wanted = 0;
    for (int i = 0; i < plates->count; i++) {
        if (is_wanted(reader, &plates->at[i])) {
            wanted++;
            reader->unpacks_to += MIN(zip_reader_size(archive, plates->at[i].entry), MAX_GCODE_BYTES + 1);
        }
    }
    if (wanted == 0)
        return refuse_plate(reader->reading->plate, plates, error);
    if (reader->unpacks_to > MAX_GCODE_BYTES)
        return fail(error, "unpacks to more than the limit of %d GB for G-code", MAX_GCODE_GB);
    for (int i = 0; i < plates->count; i++) {
        const PlateEntry *plate = &plates->at[i];
        const int number = plates->count > 1 || plate->number > 1 ? plate->number : 0;
        if (is_wanted(reader, plate) && !read_plate(reader, archive, plate->entry, number, error))
            return false;
    }
    return true;
}

static bool read_archive(Reader *reader, Error *error) {
    ZipReader *archive = zip_reader_open(&reader->held, error);
    if (!archive)
        return false;
    const PlateEntries plates = plates_of_archive(archive);
    const bool done = read_plates(reader, archive, &plates, error);
    free(plates.at);
    zip_reader_close(archive);
    return done;
}

/* ---- The input ---- */

static bool unpack_piece(Reader *reader, const char *bytes, size_t size, Error *error) {
    switch (reader->form) {
    case FORM_UTF_16:
        return fail(error, "UTF-16 text, which no printer reads; save it as UTF-8");
    case FORM_GZIP:
        return inflater_feed(reader->inflater, bytes, size, error);
    case FORM_BINARY:
        return bgcode_feed(&reader->bgcode, bytes, size, error);
    case FORM_ZIP:
        if (MAX(reader->packed_bytes, reader->reading->input->size) > MAX_INPUT_BYTES)
            return fail(error, "larger than the limit of %d MB for an archive; export plain G-code",
                        MAX_INPUT_MB);
        buffer_add(&reader->held, bytes, size);
        return true;
    default:
        return take_text(reader, bytes, size, error);
    }
}

/* Passes on the bytes that were held back. */
static bool settle_form(Reader *reader, Error *error) {
    Buffer start = reader->held;
    reader->held = (Buffer){0};
    reader->form = sliced_form_of(&start);
    if (reader->form == FORM_GZIP)
        reader->inflater = inflater_new(take_text, reader);
    bool done = true;
    if (reader->form != FORM_ZIP && reader->reading->plate > 1)
        done = refuse(error, "has no plate %d, but only one", reader->reading->plate);
    done = done && unpack_piece(reader, buffer_text(&start), start.size, error);
    buffer_free(&start);
    return done;
}

static bool take_piece(void *context, const char *bytes, size_t size, Error *error) {
    Reader *reader = context;
    reader->packed_bytes += (long long)size;
    if (reader->packed_bytes > MAX_GCODE_BYTES) {
        reader->has_failed = !refuse_size(error);
    } else if (reader->form != FORM_UNKNOWN) {
        reader->has_failed = !unpack_piece(reader, bytes, size, error);
    } else {
        buffer_add(&reader->held, bytes, size);
        reader->has_failed = reader->held.size >= SIGNATURE_SIZE && !settle_form(reader, error);
    }
    return !reader->has_failed;
}

static bool finish(Reader *reader, Error *error) {
    if (reader->form == FORM_UNKNOWN && !settle_form(reader, error))
        return false;
    if (reader->form == FORM_ZIP)
        return read_archive(reader, error);
    if (reader->form == FORM_GZIP && !inflater_finish(reader->inflater, error))
        return false;
    if (reader->form == FORM_BINARY && !bgcode_finish(&reader->bgcode, error))
        return false;
    return finish_plate(reader, 0, error);
}

bool sliced_file_read(const SliceReading *reading, Error *error) {
    const InputStream *input = reading->input;
    if (input->size > MAX_GCODE_BYTES)
        return fail(error, "%s: larger than the limit of %d GB for G-code", input->name, MAX_GCODE_GB);
    Reader *reader = NEW(Reader, 1);
    reader->reading = reading;
    reader->bgcode = (Bgcode){.take_gcode = take_text, .take_setting = take_setting, .context = reader};
    text_reader_start(&reader->text, reading->dialects, &reader->toolpaths);
    const bool is_poured = input->pour(input, take_piece, reader, error);
    const bool done = is_poured && finish(reader, error);
    if (!done && (is_poured || reader->has_failed))
        error_add_context(error, "%s", input->name);
    toolpaths_free(&reader->toolpaths);
    bgcode_free(&reader->bgcode);
    inflater_free(reader->inflater);
    buffer_free(&reader->held);
    free(reader);
    return done;
}
