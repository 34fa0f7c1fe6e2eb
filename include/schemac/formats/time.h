/* Dates, times and durations (RFC 3339). */
#ifndef SCHEMAC_FORMATS_TIME_H
#define SCHEMAC_FORMATS_TIME_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_date(schemac_span text);
bool schemac_format_time(schemac_span text);
bool schemac_format_date_time(schemac_span text);
bool schemac_format_duration(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
