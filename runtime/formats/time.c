/* RFC 3339: section 5.6 for dates and times, appendix A for durations. */
#include <schemac/formats/time.h>

#include <schemac/formats/take.h>

enum { MINUTES_A_DAY = 24 * 60 };

typedef struct {
    uint32_t day;
    uint32_t last_day; /* of its month */
} calendar_date;

typedef struct {
    bool is_leap_second;
    int32_t utc_minute; /* from the start of the local date, so it may lie outside it */
} clock_time;

SCHEMAC_INLINE bool take_field(schemac_span *text, unsigned width, uint32_t most, uint32_t *value) {
    return schemac_take_number(text, width, value) == width && *value <= most;
}

static uint32_t days_in_month(uint32_t year, uint32_t month) {
    static const uint8_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 && is_leap_year ? 29 : days[month - 1];
}

static bool take_date(schemac_span *text, calendar_date *date) {
    uint32_t year;
    uint32_t month;
    if (!(take_field(text, 4, 9999, &year) && schemac_take(text, '-') &&
          take_field(text, 2, 12, &month) && month && schemac_take(text, '-'))) {
        return false;
    }
    date->last_day = days_in_month(year, month);
    return take_field(text, 2, date->last_day, &date->day) && date->day;
}

static bool take_hour_and_minute(schemac_span *text, int32_t *minutes) {
    uint32_t hour;
    uint32_t minute;
    if (!(take_field(text, 2, 23, &hour) && schemac_take(text, ':') &&
          take_field(text, 2, 59, &minute))) {
        return false;
    }
    *minutes = (int32_t)(hour * 60 + minute);
    return true;
}

static bool take_offset(schemac_span *text, int32_t *minutes) {
    const uint32_t sign = schemac_take_any(text);
    *minutes = 0;
    if (sign != '+' && sign != '-') {
        return schemac_ascii_lower(sign) == 'z';
    }
    const bool found = take_hour_and_minute(text, minutes);
    *minutes *= sign == '-' ? -1 : 1;
    return found;
}

static bool read_time(schemac_span text, clock_time *time) {
    int32_t local;
    uint32_t second;
    int32_t offset;
    if (!(take_hour_and_minute(&text, &local) && schemac_take(&text, ':') &&
          take_field(&text, 2, 60, &second) &&
          (!schemac_take(&text, '.') || schemac_take_while(&text, schemac_ascii_digit)) &&
          take_offset(&text, &offset) && schemac_is_spent(text))) {
        return false;
    }
    time->is_leap_second = second == 60;
    time->utc_minute = local - offset;
    return !time->is_leap_second || (time->utc_minute + 1) % MINUTES_A_DAY == 0;
}

bool schemac_format_date(schemac_span text) {
    calendar_date date;
    return take_date(&text, &date) && schemac_is_spent(text);
}

bool schemac_format_time(schemac_span text) {
    clock_time time;
    return read_time(text, &time);
}

bool schemac_format_date_time(schemac_span text) {
    calendar_date date;
    clock_time time;
    if (!(take_date(&text, &date) && schemac_take(&text, 't') && read_time(text, &time))) {
        return false;
    }
    /* A leap second ends a month in UTC. To the east, the next month has begun by then. */
    return !time.is_leap_second || date.day == (time.utc_minute < 0 ? 1 : date.last_day);
}

static bool take_amount(schemac_span *text, char unit) {
    schemac_span rest = *text;
    if (!schemac_take_while(&rest, schemac_ascii_digit) || !schemac_take(&rest, (uint32_t)unit)) {
        return false;
    }
    *text = rest;
    return true;
}

/* One amount or more, with no unit left out between two of them. */
static bool take_amounts(schemac_span *text, const char *units) {
    bool found = false;
    for (; *units; units++) {
        if (take_amount(text, *units)) {
            found = true;
        } else if (found) {
            break;
        }
    }
    return found;
}

bool schemac_format_duration(schemac_span text) {
    if (!schemac_take(&text, 'p')) {
        return false;
    }
    if (take_amount(&text, 'w')) {
        return schemac_is_spent(text);
    }
    const bool has_date = take_amounts(&text, "ymd");
    const bool is_whole = schemac_take(&text, 't') ? take_amounts(&text, "hms") : has_date;
    return is_whole && schemac_is_spent(text);
}
