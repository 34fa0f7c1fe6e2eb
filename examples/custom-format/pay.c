/* Judges the payment given as its argument. The format "card-number" is this program's own. */
#include "payment.h"

#include <schemac/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The Luhn check. `text` still has its escapes, which schemac_text_next reads. */
bool is_card_number(schemac_span text) {
    const size_t length = schemac_text_length(text);
    uint32_t sum = 0;
    for (size_t left = length; left > 0; left--) {
        const uint32_t digit = schemac_text_next(&text.begin) - '0';
        if (digit > 9) {
            return false;
        }
        const uint32_t weighted = left % 2 ? digit : digit * 2;
        sum = (sum + weighted / 10 + weighted % 10) % 10;
    }
    return length > 1 && sum == 0;
}

int main(int count, char **arguments) {
    if (count != 2) {
        (void)fputs("usage: pay '{\"card\": \"79927398713\"}'\n", stderr);
        return EXIT_FAILURE;
    }
    const schemac_status status = payment_validate(arguments[1], strlen(arguments[1]), NULL);
    puts(schemac_status_name(status));
    return status == SCHEMAC_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
