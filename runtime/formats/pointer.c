#include <schemac/formats/pointer.h>

#include <schemac/formats/take.h>

bool schemac_format_json_pointer(schemac_span text) {
    if (!schemac_is_spent(text) && !schemac_take(&text, '/')) {
        return false;
    }
    while (!schemac_is_spent(text)) {
        if (schemac_take_any(&text) == '~' && !schemac_is_among(schemac_take_any(&text), "01")) {
            return false;
        }
    }
    return true;
}

static bool take_integer(schemac_span *text) {
    return schemac_take(text, '0') || schemac_take_while(text, schemac_ascii_digit);
}

static bool is_pointer_or_hash(schemac_span text) {
    return schemac_take(&text, '#') ? schemac_is_spent(text) : schemac_format_json_pointer(text);
}

bool schemac_format_relative_json_pointer(schemac_span text) {
    if (!take_integer(&text)) {
        return false;
    }
    const bool is_shifted = schemac_take(&text, '+') || schemac_take(&text, '-');
    return (!is_shifted || take_integer(&text)) && is_pointer_or_hash(text);
}

bool schemac_format_unshifted_relative_json_pointer(schemac_span text) {
    return take_integer(&text) && is_pointer_or_hash(text);
}
