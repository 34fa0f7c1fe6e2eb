/* The names are those of RFC 3492. */
#include <schemac/formats/idna/punycode.h>

#include <schemac/formats/take.h>

enum {
    BASE = 36,
    T_MIN = 1,
    T_MAX = 26,
    SKEW = 38,
    DAMP = 700,
    INITIAL_BIAS = 72,
    INITIAL_N = 128
};

/* Past every code point at every position, and far from overflow. */
#define MAX_DELTA (SCHEMAC_NO_CHARACTER * (SCHEMAC_MAX_LABEL_SIZE + 1))

static uint32_t adapt(uint32_t delta, size_t points, bool is_first) {
    delta /= is_first ? DAMP : 2;
    delta += delta / (uint32_t)points;
    uint32_t k = 0;
    for (; delta > (BASE - T_MIN) * T_MAX / 2; k += BASE) {
        delta /= BASE - T_MIN;
    }
    return k + (BASE - T_MIN + 1) * delta / (delta + SKEW);
}

static uint32_t threshold(uint32_t k, uint32_t bias) {
    return k <= bias ? T_MIN : k >= bias + T_MAX ? T_MAX : k - bias;
}

static bool take_delta(const uint32_t **at, const uint32_t *end, uint32_t bias, uint32_t *delta) {
    *delta = 0;
    for (uint32_t k = BASE, weight = 1; *at < end && schemac_ascii_alphanumeric(**at); k += BASE) {
        const uint32_t character = *(*at)++;
        const uint32_t digit = character >= 'a' ? character - 'a' : character - '0' + 26;
        if (digit > (MAX_DELTA - *delta) / weight) {
            break;
        }
        *delta += digit * weight;
        if (digit < threshold(k, bias)) {
            return true;
        }
        weight *= BASE - threshold(k, bias);
    }
    return false;
}

static void insert(schemac_label *label, size_t place, uint32_t character) {
    for (size_t i = label->size++; i > place; i--) {
        label->characters[i] = label->characters[i - 1];
    }
    label->characters[place] = character;
}

bool schemac_punycode_decode(const uint32_t *code, size_t size, schemac_label *label) {
    size_t basic_count = 0;
    for (size_t i = 0; i < size; i++) {
        basic_count = code[i] == '-' ? i : basic_count;
    }
    for (label->size = 0; label->size < basic_count;) {
        insert(label, label->size, code[label->size]);
    }
    uint32_t n = INITIAL_N;
    uint32_t bias = INITIAL_BIAS;
    size_t place = 0;
    for (const uint32_t *at = basic_count ? code + basic_count + 1 : code; at < code + size;) {
        const size_t points = label->size + 1;
        uint32_t delta;
        if (!take_delta(&at, code + size, bias, &delta)) {
            return false;
        }
        bias = adapt(delta, points, label->size == basic_count);
        n += (uint32_t)((place + delta) / points);
        place = (place + delta) % points;
        if (n >= SCHEMAC_NO_CHARACTER) {
            return false;
        }
        insert(label, place++, n);
    }
    return true;
}

static size_t delta_size(uint32_t delta, uint32_t bias) {
    size_t size = 1;
    for (uint32_t k = BASE; delta >= threshold(k, bias); k += BASE, size++) {
        delta = (delta - threshold(k, bias)) / (BASE - threshold(k, bias));
    }
    return size;
}

static uint32_t least_from(const schemac_label *label, uint32_t floor) {
    uint32_t least = SCHEMAC_NO_CHARACTER;
    for (size_t i = 0; i < label->size; i++) {
        const uint32_t character = label->characters[i];
        least = character >= floor && character < least ? character : least;
    }
    return least;
}

size_t schemac_punycode_size(const schemac_label *label) {
    size_t basic_count = 0;
    for (size_t i = 0; i < label->size; i++) {
        basic_count += label->characters[i] < INITIAL_N;
    }
    size_t size = basic_count ? basic_count + 1 : 0;
    size_t handled = basic_count;
    uint32_t bias = INITIAL_BIAS;
    for (uint32_t n = INITIAL_N, delta = 0; handled < label->size; n++, delta++) {
        const uint32_t next = least_from(label, n);
        delta += (next - n) * (uint32_t)(handled + 1);
        n = next;
        for (size_t i = 0; i < label->size; i++) {
            delta += label->characters[i] < n;
            if (label->characters[i] == n) {
                size += delta_size(delta, bias);
                bias = adapt(delta, handled + 1, handled == basic_count);
                delta = 0;
                handled++;
            }
        }
    }
    return size;
}
