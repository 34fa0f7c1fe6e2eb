- name: store
  description: Stores a record.
  inputSchema:
    type: object
    required: [id]
    properties:
      id: {type: integer, minimum: 1}
      note: {type: string}
      unit: {enum: [kg, g], default: kg}
      lines:
        type: array
        items: {type: object, properties: {code: {type: string, maxLength: 3}, ok: {type: boolean}}}
- name: echo
  description: Gives its arguments back.
  inputSchema: {type: object, properties: {text: {type: string}}}
