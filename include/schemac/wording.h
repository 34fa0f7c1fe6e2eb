/* The sentences that errors are told in. */
#ifndef SCHEMAC_WORDING_H
#define SCHEMAC_WORDING_H

#include <schemac/model.h>
#include <schemac/report.h>

typedef struct {
    uint64_t least;
    uint64_t most;
} schemac_range;

/* That of a row whose text is one. */
schemac_range schemac_range_of(const schemac_row *row);

/* "must be a string or null" */
void schemac_word_types(schemac_report *report, unsigned types);
/* The items of a JSON array, with commas between; `*listed` counts them, over several calls. */
void schemac_word_values(schemac_report *report, const char *array, size_t *listed);
/* ", got 0" */
void schemac_word_got(schemac_report *report, schemac_span value);
/* For a bound, a multiple, a pattern or a format. */
void schemac_word_scalar(schemac_report *report, const schemac_row *row);
/* "must have at least 1 item", for a count that is out of range */
void schemac_word_count(schemac_report *report, const schemac_row *row, uint64_t count);
/* For a value that `operand` holds for and must not. */
void schemac_word_negation(schemac_report *report, const schemac_row *rows,
                           const schemac_row *operand, schemac_span value);
/* "unknown property; the known ones are ...". `names` are the rows of a PROPERTIES. */
void schemac_word_unknown_key(schemac_report *report, const schemac_row *names, size_t count);

#endif
