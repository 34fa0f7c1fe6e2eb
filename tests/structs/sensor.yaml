type: object
required: [id, level]
additionalProperties: false
properties:
  id: {type: string, pattern: "^S-[0-9]{3}$"}
  level: {type: integer, minimum: 0, exclusiveMaximum: 256}
  offset: {type: integer, minimum: -129, maximum: 5}
  ticks: {type: integer}
  total: {type: integer, minimum: 0}
  ratio: {type: [number, "null"], maximum: 1}
  label: {type: string, maxLength: 3, default: abc}
  note: {type: string}
  mode: {enum: [slow, fast], default: fast}
  retries: {type: integer, minimum: 0, maximum: 9, default: 3}
  unsound: {type: integer, minimum: 1, default: 0}
  armed: {type: boolean, default: true}
  tags: {type: array, items: {type: string}, default: [new]}
  samples: {type: array, items: {type: number}, minItems: 1, maxItems: 4}
  limits: {type: object, properties: {unit: {type: string}}, additionalProperties: {type: integer}}
  extra: true
  shape:
    oneOf:
      - {type: object, required: [kind, r], properties: {r: {type: number}, kind: {const: circle}}}
      - {type: object, required: [kind, w], properties: {w: {type: number}, kind: {const: square}}}
      - {type: string}
  chain: {$ref: "#/$defs/Link"}
$defs:
  Link:
    type: object
    properties:
      weight: {type: integer}
      next: {$ref: "#/$defs/Link"}
    if: {required: [weight]}
    then: {properties: {größe: {type: integer}}}
