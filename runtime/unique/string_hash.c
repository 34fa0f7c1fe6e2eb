#include <schemac/unique/string_hash.h>

#include <schemac/text.h>

schemac_hashed_string schemac_hash_characters(uint64_t hash, const char *at) {
    enum { OVERHANG = 4 }; /* a character may not end with the chunk */
    char chunk[SCHEMAC_CHUNK_SIZE + OVERHANG] = {0};
    size_t size = 0;
    while (*at != '"') {
        if (*at == '\\') {
            size += schemac_utf8_encode(schemac_text_next(&at), chunk + size);
        } else {
            chunk[size++] = *at++;
        }
        if (size >= SCHEMAC_CHUNK_SIZE) {
            hash = schemac_hash_chunk(hash, chunk, SCHEMAC_CHUNK_SIZE);
            SCHEMAC_MEMCPY(chunk, chunk + SCHEMAC_CHUNK_SIZE, OVERHANG);
            size -= SCHEMAC_CHUNK_SIZE;
        }
    }
    const schemac_hashed_string whole = {schemac_hash_chunk(hash, chunk, size), at + 1};
    return whole;
}
