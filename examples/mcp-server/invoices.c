/* The schema has been enforced before a handler runs. What is left are the business rules. */
#include "invoices.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Refuses the call and gives NULL if there is none. */
static customer *find_customer(schemac_call *call, const char *id) {
    const ledger *books = call->user;
    for (size_t i = 0; i < books->customer_count; i++) {
        customer *each = &books->customers[i];
        if (strcmp(each->id, id) == 0) {
            return each;
        }
    }
    schemac_reply_refusal(call, "No such customer: ");
    schemac_reply(call, id);
    return NULL;
}

static void create_invoice(const billing_create_invoice_document *invoice, schemac_call *call) {
    customer *buyer = find_customer(call, invoice->client_id);
    if (!buyer) {
        return;
    }
    int64_t cents = 0;
    for (size_t i = 0; i < invoice->lines.count; i++) {
        cents += (int64_t)invoice->lines.items[i].quantity * invoice->lines.items[i].unit_cents;
    }
    const int64_t credit_left = buyer->limit_cents - buyer->owed_cents;
    if (cents > credit_left) {
        schemac_reply_refusal(call, "The invoice exceeds the customer's credit. Cents left: ");
        schemac_reply_integer(call, credit_left);
        return;
    }
    ledger *books = call->user;
    buyer->owed_cents += cents;
    schemac_reply(call, "Invoice ");
    schemac_reply_integer(call, ++books->invoice_count);
    schemac_reply(call, " for ");
    schemac_reply_integer(call, cents);
    schemac_reply(call, " cents is due in ");
    schemac_reply_integer(call, invoice->due_days);
    schemac_reply(call, " days.");
}

static void get_balance(const billing_get_balance_document *query, schemac_call *call) {
    const customer *buyer = find_customer(call, query->client_id);
    if (buyer) {
        char json[96];
        const int size =
            snprintf(json, sizeof json, "{\"owed_cents\":%" PRId64 ",\"limit_cents\":%" PRId64 "}",
                     buyer->owed_cents, buyer->limit_cents);
        schemac_reply_json(call, json, (size_t)size);
    }
}

const billing_handlers invoice_handlers = {
    .on_create_invoice = create_invoice,
    .on_get_balance = get_balance,
};
