// Seeded calls of tools, and the shapes in which vendors send them.

const WORDS = ("the parser fails when a file has no final newline so this change adds one check " +
  "and updates tests docs build cache release branch review main fix").split(" ");
const PROSE = /body|content|description|message|summary|query|title/;

const words = (random, least, most) => random.several(least, most, () => random.pick(WORDS));

function stringFor(random, key, { minLength = 0, maxLength = Infinity }) {
  const text = PROSE.test(key)
    ? random.several(1, 3, () => words(random, 4, 12).join(" ")).join(".\n")
    : words(random, 1, 2).join("-");
  return text.padEnd(minLength, "x").slice(0, maxLength);
}

// Each optional member is there half of the time.
function objectFor(random, { properties = {}, required = [] }) {
  const keys = Object.keys(properties).filter((key) => required.includes(key) || random.chance(0.5));
  return Object.fromEntries(keys.map((key) => [key, valueFor(random, properties[key], key)]));
}

// Likely, but not sure, to be valid.
export function valueFor(random, schema, key = "") {
  const branches = schema.anyOf ?? schema.oneOf;
  if (schema.enum) return random.pick(schema.enum);
  if (branches && !schema.type) return valueFor(random, random.pick(branches), key);
  const makers = {
    object: () => objectFor(random, schema),
    array: () => random.several(schema.minItems ?? 1, 3, () => valueFor(random, schema.items ?? {}, key)),
    boolean: () => random.chance(0.5),
    null: () => null,
    integer: () => random.between(schema.minimum ?? 1, schema.maximum ?? 5000),
    number: () => makers.integer(),
    string: () => stringFor(random, key, schema),
  };
  return makers[random.pick([schema.type ?? "string"].flat())]();
}

const token = (random) => random.several(24, 24, () => random.between(0, 35).toString(36)).join("");

// `wrap` makes a whole call. `unwrap` gives back its name and its arguments.
export const shapes = {
  mcp: {
    wrap: (random, name, args) => ({
      method: "tools/call",
      params: { name, arguments: args },
      jsonrpc: "2.0",
      id: random.between(1, 9999),
    }),
    unwrap: ({ params }) => [params.name, params.arguments],
  },
  anthropic: {
    wrap: (random, name, input) => ({ type: "tool_use", id: `toolu_${token(random)}`, name, input }),
    unwrap: ({ name, input }) => [name, input],
  },
  gemini: {
    wrap: (_, name, args) => ({ functionCall: { name, args } }),
    unwrap: ({ functionCall }) => [functionCall.name, functionCall.args],
  },
  openai: {
    wrap: (random, name, args) => ({
      type: "function_call",
      arguments: JSON.stringify(args),
      call_id: `call_${token(random)}`,
      name,
    }),
    unwrap: (call) => [call.name, JSON.parse(call.arguments)],
  },
  "openai-chat": {
    wrap: (random, name, args) => ({
      id: `call_${token(random)}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }),
    unwrap: (call) => [call.function.name, JSON.parse(call.function.arguments)],
  },
};
