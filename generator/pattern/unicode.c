#include "pattern/unicode.h"

#include <ctype.h>
#include <string.h>

/* A script has an EXTENDED_SCRIPT row only where Script_Extensions differs from Script. */
typedef enum { CATEGORY, BINARY, SCRIPT, EXTENDED_SCRIPT } property_kind;

typedef struct {
    property_kind kind;
    const char *names; /* with spaces between */
    /* The distances from each edge of a range to the next, in base 26: capital letters, and a small
     * one for a number's last digit. */
    const char *edges;
} property;

static const property properties[] = {
#include "pattern/unicode_properties.inc"
};

static bool is_among(slice name, const char *names) {
    while (*names) {
        const slice each = {names, strcspn(names, " ")};
        if (slice_equals(each, name)) {
            return true;
        }
        names += each.size + (names[each.size] == ' ');
    }
    return false;
}

static const property *find(property_kind kind, slice name) {
    for (size_t i = 0; i < sizeof properties / sizeof *properties; i++) {
        if (properties[i].kind == kind && is_among(name, properties[i].names)) {
            return &properties[i];
        }
    }
    return NULL;
}

static const property *find_either(property_kind first, property_kind second, slice name) {
    const property *found = find(first, name);
    return found ? found : find(second, name);
}

static const property *look_up(slice name) {
    const char *equals = memchr(name.data, '=', name.size);
    if (!equals) {
        return find_either(CATEGORY, BINARY, name);
    }
    const slice key = {name.data, (size_t)(equals - name.data)};
    const slice value = {equals + 1, name.size - key.size - 1};
    if (is_among(key, "gc General_Category")) {
        return find(CATEGORY, value);
    }
    if (is_among(key, "scx Script_Extensions")) {
        return find_either(EXTENDED_SCRIPT, SCRIPT, value);
    }
    return is_among(key, "sc Script") ? find(SCRIPT, value) : NULL;
}

static uint32_t read_distance(const char **at) {
    uint32_t distance = 0;
    while (isupper((unsigned char)**at)) {
        distance = (distance + (uint32_t)(*(*at)++ - 'A')) * 26;
    }
    return distance + (uint32_t)(*(*at)++ - 'a');
}

charset unicode_property(arena *memory, slice name) {
    const property *found = look_up(name);
    charset members = {0};
    code_range range = {0, 0};
    for (const char *at = found ? found->edges : ""; *at;) {
        range.begin = range.end + read_distance(&at);
        range.end = range.begin + read_distance(&at);
        LIST_PUSH(memory, members, range);
    }
    return members;
}
