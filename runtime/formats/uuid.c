/* Any version and variant. */
#include <schemac/formats/uuid.h>

#include <schemac/formats/take.h>

bool schemac_format_uuid(schemac_span text) {
    static const uint8_t widths[] = {8, 4, 4, 4, 12};
    for (size_t i = 0; i < sizeof widths; i++) {
        if ((i && !schemac_take(&text, '-')) ||
            schemac_take_while(&text, schemac_ascii_hex) != widths[i]) {
            return false;
        }
    }
    return schemac_is_spent(text);
}
