/* The formats that are inferred. No string has two of them. */
#ifndef INFER_FORMATS_H
#define INFER_FORMATS_H

#include <schemac/text.h>

typedef struct {
    const char *name;
    bool (*holds)(schemac_span text);
} string_format;

/* NULL if the text has none. */
const string_format *format_of(schemac_span text);

#endif
