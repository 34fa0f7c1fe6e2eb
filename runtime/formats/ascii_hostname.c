#include <schemac/formats/ascii_hostname.h>

#include <schemac/formats/take.h>

bool schemac_is_ascii_domain(schemac_span text, size_t max_label_size, size_t max_size) {
    uint32_t previous = '.';
    size_t label_size = 0;
    for (size_t size = 1; !schemac_is_spent(text); size++) {
        const uint32_t character = schemac_take_any(&text);
        const bool fits = schemac_ascii_alphanumeric(character) ||
                          (character == '-' && previous != '.') ||
                          (character == '.' && schemac_ascii_alphanumeric(previous));
        label_size = character == '.' ? 0 : label_size + 1;
        if (!fits || label_size > max_label_size || size > max_size) {
            return false;
        }
        previous = character;
    }
    return schemac_ascii_alphanumeric(previous);
}

bool schemac_format_ascii_hostname(schemac_span text) {
    return schemac_is_ascii_domain(text, SCHEMAC_MAX_LABEL_SIZE, SCHEMAC_MAX_HOSTNAME_SIZE);
}
