description: The answer to an invoice, with either a total or an error.
type: object
properties:
  client_id: {type: string}
  total: {type: number, minimum: 0}
  field: {type: string, description: "Where the invoice is wrong, as a JSON Pointer"}
  error: {type: string}
additionalProperties: false
