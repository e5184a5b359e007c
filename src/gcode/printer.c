#include "gcode/printer.h"

#define USUAL_LAYER_HEIGHT 0.2

Printer printer_new(Toolpaths *toolpaths) {
    Printer printer = {.remarks = {.toolpaths = toolpaths},
                       .modes = {.unit = 1, .flow = 1},
                       .layer_height = USUAL_LAYER_HEIGHT};
    for (int i = 0; i < MAX_TOOLS; i++)
        printer.tool_flows[i] = 1;
    return printer;
}

/* Only plain characters are kept, since it goes into messages. */
Quote printer_quote(const Printer *printer) {
    Quote quote = {.line = printer->line};
    const char *text = printer->text;
    for (size_t i = 0; i + 1 < sizeof quote.text && text[i] >= ' ' && text[i] <= '~'; i++)
        quote.text[i] = text[i];
    return quote;
}

BeadRole printer_role(const Printer *printer) {
    const Remarks *remarks = &printer->remarks;
    return remarks->in_support_body && remarks->role == BEAD_MODEL ? BEAD_SUPPORT : remarks->role;
}
