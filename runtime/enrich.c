#include <schemac/enrich.h>

const char *schemac_action_name(schemac_action action) {
    static const char *const names[] = {
        [SCHEMAC_TO_NUMBER] = "converted to a number",
        [SCHEMAC_TO_BOOLEAN] = "converted to a boolean",
        [SCHEMAC_TO_STRING] = "converted to a string",
        [SCHEMAC_TO_ARRAY] = "converted to an array",
        [SCHEMAC_TO_OBJECT] = "converted to an object",
        [SCHEMAC_TO_MEMBER] = "matched to an enum member",
        [SCHEMAC_REMOVED] = "removed",
        [SCHEMAC_DEFAULTED] = "set from the default",
        [SCHEMAC_FILLED] = "filled from the answer",
        [SCHEMAC_IGNORED] = "ignored in the answer",
    };
    return names[action];
}
