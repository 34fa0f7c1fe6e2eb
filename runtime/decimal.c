/* Numbers are never converted: digits are compared where they lie, and of two exponents only the
 * difference is worked out. */
#include <schemac/decimal.h>

void schemac_decimal_split(schemac_span number, schemac_decimal *parts) {
    const char *first = number.begin;
    const char *at = first;
    const char *point = NULL;
    for (; at < number.end && *at <= '9'; at++) {
        point = *at == '.' ? at : point;
    }
    parts->point = point ? point : at;

    /* The signs and the point sort below the digits, so they are trimmed with the zeros. */
    const char *last = at;
    while (first < last && *first <= '0') {
        first++;
    }
    while (first < last && last[-1] <= '0') {
        last--;
    }
    parts->digits.begin = first;
    parts->digits.end = last;
    parts->sign = first == last ? 0 : *number.begin == '-' ? -1 : 1;

    parts->exponent_sign = 1;
    if (at < number.end && *++at < '0') {
        parts->exponent_sign = ',' - *at++; /* which lies between the two signs */
    }
    parts->exponent.begin = at;
    parts->exponent.end = number.end;
}

/* Counted from the right, starting at 1, and with the exponent's sign. */
static int exponent_digit(const schemac_decimal *number, size_t position) {
    return position > schemac_span_size(number->exponent)
               ? 0
               : number->exponent_sign * (*(number->exponent.end - position) - '0');
}

/* The exponent of `a` less that of `b`. A gap beyond the size of any text can only widen, and
 * outweighs any count of digits, so it is not followed further. */
static int64_t exponent_gap(const schemac_decimal *a, const schemac_decimal *b) {
    const uint64_t huge = UINT64_C(1) << 56;
    size_t position = schemac_span_size(a->exponent) + schemac_span_size(b->exponent);
    int64_t gap = 0;
    for (; position && ((uint64_t)gap + huge) / (2 * huge) == 0; position--) {
        gap = gap * 10 + (exponent_digit(a, position) - exponent_digit(b, position));
    }
    return gap;
}

/* The next digit's character, or 0 after the last. */
static int take_digit(schemac_span *digits) {
    if (digits->begin == digits->end) {
        return 0;
    }
    const char first = *digits->begin++;
    return first == '.' ? *digits->begin++ : first;
}

static int compare_digits(schemac_span a, schemac_span b) {
    for (;;) {
        const int from_a = take_digit(&a);
        const int from_b = take_digit(&b);
        if (from_a != from_b || !from_a) {
            return from_a - from_b;
        }
    }
}

int schemac_decimal_compare(schemac_span a, schemac_span b) {
    schemac_decimal left;
    schemac_decimal right;
    schemac_decimal_split(a, &left);
    schemac_decimal_split(b, &right);
    if (left.sign != right.sign) {
        return left.sign - right.sign;
    }
    const int64_t gap =
        exponent_gap(&left, &right) + (schemac_decimal_place(&left, left.digits.begin) -
                                       schemac_decimal_place(&right, right.digits.begin));
    return left.sign * (gap < 0 ? -1 : gap > 0 ? 1 : compare_digits(left.digits, right.digits));
}

static ptrdiff_t last_place(const schemac_decimal *number) {
    return schemac_decimal_place(number, number->digits.end - 1);
}

/* The power of ten that the last digit stands for, with the exponent applied. */
static int64_t last_power(const schemac_decimal *number) {
    schemac_decimal no_exponent;
    no_exponent.exponent = schemac_span_of(number->point, 0);
    no_exponent.exponent_sign = 1;
    return exponent_gap(number, &no_exponent) + last_place(number);
}

bool schemac_decimal_is_integer(schemac_span number) {
    schemac_decimal parts;
    schemac_decimal_split(number, &parts);
    return !parts.sign || last_power(&parts) >= 0;
}

static bool push_digit(uint64_t *value, unsigned digit) {
    const bool fits =
        *value < UINT64_MAX / 10 || (*value == UINT64_MAX / 10 && digit <= UINT64_MAX % 10);
    *value = *value * 10 + digit;
    return fits;
}

bool schemac_decimal_magnitude(schemac_span integer, uint64_t *magnitude) {
    schemac_decimal parts;
    schemac_decimal_split(integer, &parts);
    bool fits = true;
    *magnitude = 0;
    for (const char *at = parts.digits.begin; fits && at < parts.digits.end; at++) {
        fits = *at == '.' || push_digit(magnitude, (unsigned)(*at - '0'));
    }
    for (int64_t zeros = parts.sign ? last_power(&parts) : 0; fits && zeros > 0; zeros--) {
        fits = push_digit(magnitude, 0);
    }
    return fits;
}

/* --- Long division, of which only the remainder is kept --- */

enum {
    LIMB_DIGITS = 8,
    LIMB_BASE = 100000000,
    MAX_LIMBS = SCHEMAC_MAX_DIVISOR_DIGITS / LIMB_DIGITS + 1
};

/* The lowest limb comes first. The highest may pass LIMB_BASE. */
typedef struct {
    int32_t divisor[MAX_LIMBS];
    int32_t remainder[MAX_LIMBS];
    size_t top;
} division;

static void append_digit(int32_t *limbs, size_t top, int32_t digit) {
    for (size_t i = 0; i < top; i++) {
        const int32_t limb = limbs[i] * 10 + digit;
        limbs[i] = limb % LIMB_BASE;
        digit = limb / LIMB_BASE;
    }
    limbs[top] = limbs[top] * 10 + digit;
}

static void start_division(division *work, schemac_span divisor) {
    work->top = 0;
    work->divisor[0] = work->remainder[0] = 0;
    for (const char *at = divisor.begin; at < divisor.end; at++) {
        at += *at == '.';
        if (work->divisor[work->top] >= LIMB_BASE / 10) {
            work->top++;
            work->divisor[work->top] = work->remainder[work->top] = 0;
        }
        append_digit(work->divisor, work->top, *at - '0');
    }
}

static bool divisor_fits(const division *work) {
    size_t i = work->top;
    while (i && work->remainder[i] == work->divisor[i]) {
        i--;
    }
    return work->remainder[i] >= work->divisor[i];
}

static void bring_down(division *work, int32_t digit) {
    append_digit(work->remainder, work->top, digit);
    if (!work->top && work->divisor[0]) {
        work->remainder[0] %= work->divisor[0];
        return;
    }
    while (divisor_fits(work)) {
        int32_t borrow = 0;
        for (size_t i = 0; i <= work->top; i++) {
            const int32_t limb = work->remainder[i] - work->divisor[i] - borrow;
            borrow = limb < 0;
            work->remainder[i] = limb + borrow * LIMB_BASE;
        }
    }
}

static bool has_remainder(const division *work) {
    int32_t any = 0;
    for (size_t i = 0; i <= work->top; i++) {
        any |= work->remainder[i];
    }
    return any != 0;
}

/* Whether `divisor` divides `digits` followed by so many zeros. */
static bool divides(schemac_span divisor, schemac_span digits, int64_t zeros) {
    division work;
    start_division(&work, divisor);
    for (const char *at = digits.begin; at < digits.end; at++) {
        at += *at == '.';
        bring_down(&work, *at - '0');
    }
    /* A zero only supplies a factor 2 and a factor 5, and the divisor has under four a digit. */
    size_t useful = 4 * schemac_span_size(divisor);
    for (; zeros && useful && has_remainder(&work); zeros--, useful--) {
        bring_down(&work, 0);
    }
    return !has_remainder(&work);
}

bool schemac_decimal_is_multiple(schemac_span number, schemac_span divisor) {
    schemac_decimal whole;
    schemac_decimal part;
    schemac_decimal_split(number, &whole);
    schemac_decimal_split(divisor, &part);
    if (!whole.sign) {
        return true;
    }
    const int64_t zeros = exponent_gap(&whole, &part) + (last_place(&whole) - last_place(&part));
    return zeros >= 0 && divides(part.digits, whole.digits, zeros);
}
