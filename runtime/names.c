#include <schemac/names.h>

const schemac_name *schemac_bisect(schemac_span text, const schemac_name *sorted, size_t count,
                                   int (*compare)(schemac_span, schemac_span)) {
    while (count) {
        const schemac_name *const middle = sorted + count / 2;
        const int order = compare(text, schemac_span_of(middle->text, middle->size));
        if (!order) {
            return middle;
        }
        if (order > 0) {
            sorted = middle + 1;
            count--;
        }
        count /= 2;
    }
    return NULL;
}

SCHEMAC_APART const schemac_name *schemac_search(schemac_span text, const schemac_names *table) {
    const schemac_name *const name =
        schemac_bisect(text, table->names + 1, table->count - 1, schemac_text_compare);
    return name ? name : table->names;
}

const schemac_name *schemac_search_escaped(schemac_span text, const schemac_names *table) {
    return schemac_size_before_escape(text) < schemac_span_size(text) ? schemac_search(text, table)
                                                                      : table->names;
}

const uint64_t schemac_first_bytes[9] = {0,          0xFF,         0xFFFF,         0xFFFFFF,
                                         0xFFFFFFFF, 0xFFFFFFFFFF, 0xFFFFFFFFFFFF, 0xFFFFFFFFFFFFFF,
                                         UINT64_MAX};

const schemac_name *schemac_find(const schemac_reader *in, schemac_span text,
                                 const schemac_names *table) {
    if (SCHEMAC_UNLIKELY(in->cause)) {
        return table->names;
    }
    if (!SCHEMAC_FOR_SPEED || SCHEMAC_UNLIKELY(!table->slots)) {
        return schemac_search(text, table);
    }
    const size_t size = schemac_span_size(text);
    const char *bytes = text.begin;
    char padded[16] = {0}; /* twice what is needed, or GCC warns at -Og */
    if (SCHEMAC_UNLIKELY(in->end - bytes < 8)) {
        schemac_copy(padded, bytes, size % 8);
        bytes = padded;
    }
    const schemac_name_ends ends = schemac_ends_of(bytes, size);
    for (uint32_t slot = schemac_name_hash(ends, size, table->seed);; slot++) {
        const uint16_t index = table->slots[slot & table->slot_mask];
        if (!index) {
            return SCHEMAC_UNLIKELY(in->may_escape) ? schemac_search_escaped(text, table)
                                                    : table->names;
        }
        if (SCHEMAC_LIKELY(schemac_is_name(&table->names[index], bytes, size, ends))) {
            return &table->names[index];
        }
    }
}
