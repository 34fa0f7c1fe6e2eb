/* A till that reads an invoice from each line on its serial port, and answers with the total or
 * with the field that is wrong. */
#include "board.h"
#include "invoice.h"
#include "receipt.h"

#include <string.h>

enum { MESSAGE_SIZE = 4096, ERROR_TEXT_SIZE = 256 };

/* JSON spells no byte of an error with more than six. */
enum { REPLY_SIZE = 6 * ERROR_TEXT_SIZE + 32 };

static schemac_string string_of(const char *text) {
    return (schemac_string){text, strlen(text)};
}

static bool send(const receipt_document *receipt) {
    static char reply[REPLY_SIZE];
    size_t size = 0;
    if (receipt_encode(receipt, reply, sizeof reply, &size, NULL) != SCHEMAC_OK) {
        return false;
    }
    board_write(reply, size);
    board_write("\n", 1);
    return true;
}

static void refuse(schemac_string field, const char *error) {
    (void)send(&(receipt_document){
        .has_field = true, .field = field, .has_error = true, .error = string_of(error)});
}

static void bill(const invoice_document *invoice) {
    receipt_document receipt = {
        .has_client_id = true, .client_id = string_of(invoice->client_id), .has_total = true};
    for (size_t i = 0; i < invoice->lines.count; i++) {
        const invoice_lines_item *const line = &invoice->lines.items[i];
        receipt.total += (double)line->quantity * line->unit_price;
    }
    if (!send(&receipt)) {
        refuse(string_of("/lines"), "the total is too large");
    }
}

static void answer(const char *message, size_t size) {
    static invoice_document invoice;
    schemac_error error;
    char text[ERROR_TEXT_SIZE];
    schemac_context context = {0};
    schemac_keep_errors(&context, &error, 1, text, sizeof text);

    const schemac_status status = invoice_decode(message, size, &invoice, &context);
    if (status == SCHEMAC_OK) {
        bill(&invoice);
    } else if (context.error_count) {
        refuse((schemac_string){error.instance_location, error.instance_location_size},
               error.message);
    } else {
        refuse(string_of(""), schemac_status_name(status));
    }
}

int main(void) {
    static char message[MESSAGE_SIZE];
    for (size_t size; (size = board_read_line(message, sizeof message));) {
        if (size <= sizeof message) {
            answer(message, size);
        } else {
            refuse(string_of(""), "the message is too long");
        }
    }
    return 0;
}
