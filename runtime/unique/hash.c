#include <schemac/unique/hash.h>

#include <schemac/decimal.h>
#include <schemac/walk.h>

/* Each kind of value starts from its own state. */
static uint64_t start(const schemac_hasher *hasher, char kind) {
    return hasher->seed + SCHEMAC_HASH_FACTOR * (unsigned char)kind;
}

static inline uint64_t hash_string(const schemac_hasher *hasher, const char **at) {
    const schemac_hashed_string string = schemac_hash_string(start(hasher, '"'), *at, hasher->end);
    *at = string.end;
    return string.hash;
}

/* The power of ten of the first digit, of any size, modulo a number that the seed picks. */
static uint64_t magnitude_residue(const schemac_decimal *number, uint64_t seed) {
    const int64_t modulus = (int64_t)(seed >> 6 | UINT64_C(1) << 58 | 1);
    int64_t residue = 0;
    for (const char *at = number->exponent.begin; at < number->exponent.end; at++) {
        residue = residue * 10 + (*at - '0');
        while (residue >= modulus) {
            residue -= modulus;
        }
    }
    residue = number->exponent_sign * residue + schemac_decimal_place(number, number->digits.begin);
    residue += 2 * modulus;
    while (residue >= modulus) {
        residue -= modulus;
    }
    return (uint64_t)residue;
}

SCHEMAC_NOINLINE static uint64_t hash_number(const schemac_hasher *hasher, schemac_span text) {
    schemac_decimal number;
    schemac_decimal_split(text, &number);
    uint64_t hash = start(hasher, number.sign < 0 ? '-' : '+');
    uint64_t word = 0; /* four bits a digit */
    for (const char *at = number.digits.begin; at < number.digits.end; at++) {
        at += *at == '.';
        if (word >> 60) {
            hash = schemac_hash_mix(hash, word);
            word = 0;
        }
        word = word << 4 | (uint64_t)(*at - '0' + 1);
    }
    return schemac_hash_mix(schemac_hash_mix(hash, word),
                            number.sign ? magnitude_residue(&number, hasher->seed) : 0);
}

static uint64_t hash_array(schemac_hasher *hasher, const char **at) {
    uint64_t hash = start(hasher, '[');
    for (++*at; *(*at = schemac_next_token(*at)) != ']';) {
        hash = schemac_hash_mix(hash, schemac_hash_value(hasher, at));
    }
    ++*at;
    return schemac_hash_mix(hash, ']');
}

/* A Bloom filter of keys, which spares most objects the search for a repeated one. */
typedef struct {
    uint64_t seen[2];
    bool may_repeat;
} key_filter;

static void note_key(key_filter *filter, uint64_t hash) {
    const uint64_t first = UINT64_C(1) << (hash & 63);
    const uint64_t second = UINT64_C(1) << (hash >> 58);
    filter->may_repeat |= (filter->seen[0] & first) && (filter->seen[1] & second);
    filter->seen[0] |= first;
    filter->seen[1] |= second;
}

SCHEMAC_NOINLINE static void check_keys(schemac_hasher *hasher, const char *object) {
    if (hasher->checks_keys && hasher->trouble.likeness == SCHEMAC_DISTINCT) {
        hasher->trouble = schemac_find_repeated_key(object, hasher->end, hasher->context);
    }
}

static uint64_t hash_object(schemac_hasher *hasher, const char **at) {
    const char *const object = *at;
    key_filter filter = {{0, 0}, false};
    uint64_t sum = 0; /* the same in any order */
    for (++*at; *(*at = schemac_next_token(*at)) != '}'; hasher->member_count++) {
        const uint64_t key = hash_string(hasher, at);
        note_key(&filter, key);
        *at = schemac_next_token(*at);
        sum += schemac_hash_mix(key * SCHEMAC_HASH_FACTOR, schemac_hash_value(hasher, at));
    }
    ++*at;
    if (filter.may_repeat) {
        check_keys(hasher, object);
    }
    return schemac_hash_mix(start(hasher, '{'), sum);
}

uint64_t schemac_hash_value(schemac_hasher *hasher, const char **at) {
    const char *const value = *at;
    switch (*value) {
    case '"':
        return hash_string(hasher, at);
    case '[':
        return hash_array(hasher, at);
    case '{':
        return hash_object(hasher, at);
    default:
        *at = schemac_value_end(value, hasher->end);
        return *value > '9' ? schemac_hash_mix(start(hasher, *value), 0)
                            : hash_number(hasher, schemac_span_of(value, (size_t)(*at - value)));
    }
}
