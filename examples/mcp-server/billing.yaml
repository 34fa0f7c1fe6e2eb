tools:
  - name: create_invoice
    description: Bill an existing customer for delivered goods.
    inputSchema:
      type: object
      properties:
        client_id: &client_id
          type: string
          pattern: "^CLI-[0-9]{5}$"
          maxLength: 9
          description: Customer number, such as CLI-00042
        lines:
          type: array
          minItems: 1
          maxItems: 16
          description: The goods that are billed
          items:
            type: object
            properties:
              description:
                type: string
                minLength: 1
                maxLength: 64
                description: Text printed on the line
              quantity:
                type: integer
                minimum: 1
                maximum: 10000
                description: How many were delivered
              unit_cents:
                type: integer
                minimum: 0
                maximum: 100000000
                description: Net price of one, in euro cents
            required: [description, quantity, unit_cents]
            additionalProperties: false
        due_days:
          type: integer
          enum: [30, 60, 90]
          default: 30
          description: Days until payment is due
      required: [client_id, lines]
      additionalProperties: false

  - name: get_balance
    description: Tell how much a customer owes, and the limit of their credit.
    inputSchema:
      type: object
      properties:
        client_id: *client_id
      required: [client_id]
      additionalProperties: false
    outputSchema:
      type: object
      properties:
        owed_cents: {type: integer}
        limit_cents: {type: integer}
      required: [owed_cents, limit_cents]
