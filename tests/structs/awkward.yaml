description: "Ends a comment */ and opens one /* ??/ with a backslash \\"
type: object
additionalProperties: false
required: [a-b, a_b, class, int, 名前, 価格, 2d, has_x, errno, size_t, awkward_document, sign, ""]
properties:
  a-b: {type: boolean}
  a_b: {type: boolean}
  class: {type: boolean}
  int: {type: boolean}
  名前: {type: boolean, description: 利用者の名前}
  価格: {type: boolean}
  2d: {type: boolean}
  has_x: {type: boolean}
  x: {type: boolean}
  errno: {type: boolean}
  size_t: {type: boolean}
  awkward_document: {type: boolean}
  sign: {enum: ["<", "<=", a b, a-b, ""]}
  "": {type: boolean}
