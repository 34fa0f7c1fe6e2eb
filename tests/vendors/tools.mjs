// Makes tools whose schemas use what conversion has to rewrite.

const KEYS = ["id", "name", "size", "tags", "mode", "note"];
const SCALARS = [
  { type: "string" },
  { type: "string", minLength: 2, maxLength: 4 },
  { type: "string", pattern: "b" },
  { type: "string", pattern: "^a|c$" },
  { type: "string", pattern: "^(?!b)" },
  { type: "string", enum: ["a", "abc"] },
  { type: "string", not: { const: "a" } },
  { type: "integer", minimum: 1, maximum: 10 },
  { type: "number", multipleOf: 0.5 },
  { type: "boolean" },
  { type: ["string", "integer"] },
  { enum: ["a", 2] },
  { const: "abc" },
  { oneOf: [{ type: "integer" }, { type: "number", minimum: 2 }] },
];
// These keep most tools from being strict, so they are rare.
const OBSTACLES = [
  true,
  false,
  { type: ["string", "null"] },
  { type: "object" },
  { type: "object", additionalProperties: { type: "integer" } },
  { type: "object", patternProperties: { "^n": { type: "string" } }, additionalProperties: false },
  { type: "array" },
];

export function makeTool(random, name) {
  const weighted = (...choices) => random.pick(choices.flat())();
  const times = (count, make) => Array(count).fill(make);

  function object(level, keys = random.subset(KEYS, 1, 3), closable = true) {
    return {
      type: "object",
      properties: Object.fromEntries(keys.map((key) => [key, value(level + 1)])),
      required: random.subset(keys, 0, keys.length),
      ...(closable && random.chance(0.3) && { additionalProperties: false }),
    };
  }

  function composed(level) {
    const [a, b, c, d] = random.shuffled(KEYS);
    const open = (...keys) => object(level, keys, false);
    const union = random.pick(["anyOf", "oneOf"]);
    const tagged = (kind) => {
      const { properties, required, ...rest } = object(level);
      const tag = { kind: { const: kind } };
      return { ...rest, properties: { ...tag, ...properties }, required: ["kind", ...required] };
    };
    return weighted(
      times(4, () => object(level)),
      () => ({ allOf: [open(a, b), open(c)] }),
      () => ({ allOf: [open(a, b), { required: [a], properties: { [b]: { maxLength: 3 } } }] }),
      () => ({ allOf: [open(a), open(b)], unevaluatedProperties: false }),
      () => ({ $ref: "#/$defs/base", ...open("extra") }),
      () => ({ [union]: [tagged("a"), tagged("b")] }),
      () => ({ ...open(a), [union]: [open(b), open(c, d)] }),
      () => ({ ...open(a, b), [union]: [{ required: [a] }, { required: [b] }] }),
      () => ({ ...open(a), if: { required: [a] }, then: open(b) }),
      () => ({ ...open(a, b), dependentRequired: { [a]: [b] }, maxProperties: 2 }),
    );
  }

  function array(level) {
    const item = () => value(level + 1);
    return weighted(
      () => ({ type: "array", items: item() }),
      () => ({ type: "array", items: item(), minItems: 2, uniqueItems: true }),
      () => ({ type: "array", prefixItems: [item(), item()], items: false }),
      () => ({ type: "array", items: item(), contains: { type: "string" }, minContains: 0 }),
    );
  }

  function value(level) {
    if (random.chance(0.03)) return random.pick(OBSTACLES);
    if (level > 2 || random.chance(0.55)) return random.pick(SCALARS);
    return weighted(
      times(3, () => composed(level)),
      times(2, () => array(level)),
      () => ({ anyOf: [random.pick(SCALARS), object(level)] }),
      () => ({ $ref: "#/$defs/base", description: "Described beside its reference" }),
      () => ({ allOf: [{ $ref: "#/$defs/tree" }] }),
    );
  }

  const children = { type: "array", items: { $ref: "#/$defs/tree" } };
  const $defs = {
    base: object(2, random.subset(KEYS, 1, 2), false),
    tree: { type: "object", properties: { name: random.pick(SCALARS), children } },
  };
  return { name, description: "A generated tool", inputSchema: { ...composed(0), $defs } };
}
