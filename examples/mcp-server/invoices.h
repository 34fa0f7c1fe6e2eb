/* The tools' handlers. They expect a ledger as the call's `user`. */
#ifndef INVOICES_H
#define INVOICES_H

#include "billing.h"

typedef struct {
    const char *id;
    int64_t limit_cents;
    int64_t owed_cents;
} customer;

typedef struct {
    customer *customers;
    size_t customer_count;
    int64_t invoice_count;
} ledger;

extern const billing_handlers invoice_handlers;

#endif
