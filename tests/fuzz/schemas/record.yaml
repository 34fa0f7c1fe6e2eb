# Every kind of C type that a schema may become.
type: object
required: [id]
properties:
  id: {type: integer, minimum: 0, maximum: 65535}
  big: {type: integer}
  price: {type: number, default: 1.5}
  open: {type: [boolean, "null"]}
  code: {type: string, maxLength: 3}
  note: {type: string}
  unit: {enum: [kg, "é\"", a-name-of-more-than-sixteen-bytes], default: kg}
  few: {type: array, maxItems: 3, items: {type: string, maxLength: 2}}
  rows: {type: array, items: {type: array, items: {type: integer, minimum: -128, maximum: 127}}}
  set: {type: array, uniqueItems: true, items: {type: integer}}
  pair: {type: array, prefixItems: [{type: string}, {type: integer}], items: false}
  names: {type: object, additionalProperties: {type: string}, maxProperties: 4}
  either: {type: [string, integer, array]}
  shape:
    oneOf:
      - {type: object, required: [kind, r], properties: {kind: {const: circle}, r: {type: number}}}
      - {type: object, required: [kind], properties: {kind: {const: box}, label: {type: string}}}
  free: {}
  next: {$ref: "#"}
  parts: {type: array, items: {$ref: "#"}}
