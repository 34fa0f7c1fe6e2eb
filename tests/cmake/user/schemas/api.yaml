$defs:
  Item:
    type: object
    properties:
      count: {$ref: "https://example.com/count.json"}
      code: {type: string, format: short}
