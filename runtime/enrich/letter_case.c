#include <schemac/enrich/letter_case.h>

#include <schemac/enrich/foldings.h>

static uint32_t folded(uint32_t code_point) {
    if (code_point < 0x80) {
        return code_point - 'A' < 26 ? code_point | 0x20 : code_point;
    }
    const schemac_folding *run = schemac_foldings;
    for (size_t count = schemac_folding_count; count > 1; count -= count / 2) {
        run += (uint32_t)run[count / 2].first <= code_point ? count / 2 : 0;
    }
    const uint32_t place = code_point - run->first;
    return place < run->size && !(place & run->alternates) ? code_point + (uint32_t)run->distance
                                                           : code_point;
}

bool schemac_equals_in_any_case(schemac_span contents, const char *string) {
    for (string++; contents.begin < contents.end && *string != '"';) {
        if (folded(schemac_text_next(&contents.begin)) != folded(schemac_text_next(&string))) {
            return false;
        }
    }
    return contents.begin == contents.end && *string == '"';
}
