#include <schemac/dispatch/decoding.h>

#include <schemac/decode.h>

const char *schemac_decode_in_passing(schemac_reader *in, const char *at) {
    schemac_envelope *const envelope = (schemac_envelope *)in;
    const schemac_call *const call = envelope->call;
    const size_t size = envelope->tool->struct_size;
    if (call->memory_size < size + SCHEMAC_ALIGNMENT) {
        envelope->checked = false;
        return schemac_pass_value(in, at);
    }
    schemac_decoder decoder;
    decoder.in = *in;
    decoder.low = call->memory;
    decoder.high = decoder.low + call->memory_size;
    decoder.target = schemac_take(&decoder.in, at, size);
    at = envelope->tool->decode(&decoder.in, at);
    envelope->decoded = decoder.target;
    *in = decoder.in;
    return at;
}
