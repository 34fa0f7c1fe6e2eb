# Every kind of repair and gap.
type: object
expertise_domains:
  people: {name: People, description: Who it is}
  money: {name: Money, description: What it owns}
required: [id, name]
properties:
  id: {type: string, preserve: true}
  name: {type: string, is_key: true, expertise: people}
  age: {type: integer, minimum: 0, expertise: people}
  motto: {type: string, multilingual: true, expertise: people}
  tags: {type: array, items: {type: string}, uniqueItems: true, expertise: people}
  worth: {type: number, nullable: true, expertise: money}
  open: {type: boolean, default: false, expertise: money}
  unit: {type: string, enum: [EUR, é], default: EUR, expertise: money}
  either: {anyOf: [{type: integer}, {type: boolean}], expertise: money}
  home: {$ref: "#/$defs/Place"}
  sites: {type: array, items: {$ref: "#/$defs/Place"}}
$defs:
  Place:
    type: object
    properties:
      city: {type: string, expertise: people}
      "rent/~": {type: number, default: 0, expertise: money}
      within: {$ref: "#/$defs/Place"}
