# Every kind of reader that the generator writes.
properties:
  int: {type: integer, minimum: -5, maximum: 18446744073709551615}
  cents: {multipleOf: 0.01, exclusiveMinimum: 0, exclusiveMaximum: 1e30}
  enum: {enum: [1, 2.5, 1e400, "", a, é🙂, a-name-of-more-than-sixteen-bytes, null, [1], {a: {}}]}
  text: {type: [string, "null"], minLength: 2, maxLength: 70}
  code: {pattern: '^[A-Z]{2}-\d{1,4}(\.\p{L}+)?$'}
  look: {pattern: '(?<!a)b(?=.*c)\b|x.{20}y'}
  when: {anyOf: [{format: date-time}, {format: email}, {format: uri}]}
  set: {uniqueItems: true, maxItems: 200}
  tuple:
    prefixItems: [{type: string}, {type: boolean}]
    contains: {const: 7}
    maxContains: 2
    unevaluatedItems: {type: "null"}
  closed:
    required: [a, a-rather-longer-name]
    properties: {a: {const: true}, a-rather-longer-name: {}, "é\"": {type: array}, "": false}
    additionalProperties: false
  map:
    patternProperties: {^x-: {type: string}, y$: {minLength: 3}}
    additionalProperties: {type: number}
    propertyNames: {maxLength: 8}
    minProperties: 2
    maxProperties: 5
    dependentRequired: {p: [q]}
  shape:
    oneOf:
      - {required: [kind, r], properties: {kind: {const: circle}, r: {minimum: 0}}}
      - {required: [kind], properties: {kind: {const: box}, sides: {items: {type: integer}}}}
      - {required: [kind], properties: {kind: {enum: [dot, 0]}}}
    unevaluatedProperties: false
  logic:
    if: {properties: {a: {type: string}}}
    then: {required: [b]}
    else: {not: {required: [c]}}
    dependentSchemas: {b: {properties: {c: {not: {uniqueItems: true}}}}}
  tree: {$ref: "#/$defs/tree"}
  more: {items: {$ref: "#"}}
$defs:
  tree:
    oneOf:
      - {type: number}
      - {type: array, items: {$ref: "#/$defs/tree"}, minItems: 2}
      - {type: array, prefixItems: [{$ref: "#/$defs/tree"}], maxItems: 2}
      - {type: object, additionalProperties: {$ref: "#/$defs/tree"}}
