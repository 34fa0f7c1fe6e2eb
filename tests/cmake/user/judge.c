/* Prints what each of the three validators says of its argument. */
#include "day.h"
#include "greet.h"
#include "stock_item.h"

#include <schemac/text.h>

#include <stdio.h>
#include <string.h>

bool is_short(schemac_span text) {
    return schemac_text_length(text) < 3;
}

int main(int count, char **arguments) {
    const char *json = arguments[count - 1];
    const size_t size = strlen(json);
    printf("%s %s %s\n", schemac_status_name(stock_item_validate(json, size, NULL)),
           schemac_status_name(day_validate(json, size, NULL)),
           schemac_status_name(greet_validate(json, size, NULL)));
    return 0;
}
