title: Order
description: A message that asks the warehouse to ship goods.
type: object
required: [id, customer, lines]
additionalProperties: false
properties:
  id:
    type: string
    pattern: ^ORD-[0-9]{6}$
  customer:
    type: object
    required: [name, email]
    properties:
      name: {type: string, minLength: 1}
      email: {type: string, format: email}
  shipping:
    enum: [standard, express]
  lines:
    type: array
    minItems: 1
    items: {$ref: "#/$defs/line"}
$defs:
  line:
    type: object
    required: [sku, quantity, price]
    properties:
      sku: {type: string}
      quantity: {type: integer, minimum: 1}
      price: {type: number, minimum: 0, multipleOf: 0.01}
