// Makes a schema, and values that it has something to say about. Both draw on the same few keys
// and patterns, and favour the same type at each level of nesting.

const KEYS = ["a", "b", "c", "ab", "é", "", 'a"/', "a-rather-longer-name"];
// Names that share their starts, of every size around one and two machine words.
const MANY_KEYS = [..."abcd"].flatMap((last) =>
  Array.from({ length: 20 }, (_, size) => "abcdefghijklmnopqrst".slice(0, size) + last),
);
const STRINGS = ["", "a", "b", "ab", "abc", "ba", "é", "🙂🙂", 'a"\\\n', "ab".repeat(40)];
// Exact in binary, since the peers use floating point.
const NUMBERS = [0, 1, 2, 3, -1, -2, 0.5, 1.5, -2.25, 10, 100, 4096];
const PATTERNS = ["^a", "b$", "^.$", "a.*b", "^(ab)+$", "^(?!a)", "[^a-z]", "^[a-c]{0,2}$", "\\bb"];
const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];
const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];
const DEFINITIONS = ["d0", "d1", "d2"];
const TARGETS = ["#", ...DEFINITIONS.map((name) => `#/$defs/${name}`)];
// More branches than a machine word has bits.
const WIDE = 70;

export class Maker {
  constructor(random) {
    this.random = random;
    this.keys = random.chance(0.15) ? random.subset(MANY_KEYS, 6, 80) : random.subset(KEYS, 3, 4);
    const container = () => random.pick(["object", "object", "array"]);
    const scalar = () => random.pick(["number", "string"]);
    this.favourites = [container(), random.pick([container, scalar])(), scalar()];
  }

  #typeAt(level) {
    const { random, favourites } = this;
    if (level < favourites.length && random.chance(0.8)) return favourites[level];
    return random.pick([
      "null",
      "boolean",
      "number",
      "string",
      ...(level < 3 ? ["array", "object"] : []),
    ]);
  }

  #members(names, least, most, make) {
    return Object.fromEntries(this.random.subset(names, least, most).map((name) => [name, make()]));
  }

  // The most members to make: now and then all the keys.
  #several(level) {
    return level === 0 && this.random.chance(0.4) ? this.keys.length : 3;
  }

  value(level = 0) {
    const { random } = this;
    const inner = () => this.value(level + 1);
    const tag = () => (this.tagged && random.chance(0.6) ? { kind: random.between(0, WIDE) } : {});
    return {
      null: () => null,
      boolean: () => random.chance(0.5),
      number: () => random.pick(NUMBERS),
      string: () => random.pick(random.chance(0.2) ? this.keys : STRINGS),
      array: () => random.several(0, 4, inner),
      object: () => ({ ...this.#members(this.keys, 0, this.#several(level), inner), ...tag() }),
    }[this.#typeAt(level)]();
  }

  #assertion(level) {
    const { random, keys } = this;
    const count = (noun) => () => ({ [random.pick(["min", "max"]) + noun]: random.between(0, 3) });
    const required = () => ({ required: random.subset(keys, 1, 2) });
    const texts = () => new Set(random.several(1, 8, () => JSON.stringify(this.value(level))));
    const byType = {
      number: [
        () => ({ [random.pick(BOUNDS)]: random.pick(NUMBERS) }),
        () => ({ multipleOf: random.pick([0.5, 1, 2, 3]) }),
      ],
      string: [
        ...[() => ({ pattern: random.pick(PATTERNS) }), count("Length")],
        () => ({ enum: random.subset(keys, 1, keys.length) }),
      ],
      array: [() => ({ uniqueItems: true }), count("Items")],
      object: [
        ...[required, required, count("Properties")],
        () => ({ dependentRequired: { [random.pick(keys)]: random.subset(keys, 1, 2) } }),
      ],
    };
    const forAnyType = [
      () => ({ type: this.#typeAt(level) }),
      () => ({ type: random.subset(TYPES, 3, 6) }),
      () => ({ const: this.value(level) }),
      () => ({ enum: [...texts()].map((text) => JSON.parse(text)) }),
    ];
    return random.pick((random.chance(0.75) && byType[this.#typeAt(level)]) || forAnyType)();
  }

  // Half such unions have a key that decides.
  #wideUnion(level, leaf) {
    const { random } = this;
    const tagged = random.chance(0.5);
    this.tagged ||= tagged;
    const branch = (index) =>
      tagged
        ? {
            required: ["kind"],
            properties: { kind: { const: index }, [random.pick(this.keys)]: leaf() },
          }
        : {
            [random.pick(["items", "additionalProperties"])]: { ...leaf(), maximum: index },
            ...this.#assertion(level),
          };
    return { [random.pick(["anyOf", "oneOf"])]: random.several(WIDE - 5, WIDE, branch) };
  }

  // `same` makes a subschema for the same value, `child` one for a part of it.
  #applicator(level, same, child) {
    const { random, keys } = this;
    const combination = () => ({
      [random.pick(["allOf", "anyOf", "oneOf"])]: random.several(1, 3, same),
    });
    const properties = () => {
      const most = this.#several(level);
      const leaf = () => (random.chance(0.8) ? {} : this.#assertion(level + 1));
      return { properties: this.#members(keys, 1, most, most > 4 ? leaf : child) };
    };
    const rest = () => (random.chance(0.5) ? false : child());
    const counts = () =>
      random.pick([{}, {}, { minContains: random.between(0, 2) }, { maxContains: 1 }]);
    const forAnyType = [
      ...[combination, combination, combination],
      () => ({ not: same() }),
      () => ({ if: same(), ...this.#members(["then", "else"], 0, 2, same) }),
    ];
    const byType = {
      array: [
        () => ({ items: rest() }),
        () => ({ prefixItems: random.several(1, 3, child) }),
        () => ({ contains: child(), ...counts() }),
        () => ({ ...combination(), unevaluatedItems: rest() }),
      ],
      object: [
        ...[properties, properties, properties],
        () => ({ patternProperties: this.#members(PATTERNS, 1, 2, child) }),
        () => ({ additionalProperties: rest() }),
        () => ({ propertyNames: random.pick([{ pattern: random.pick(PATTERNS) }, child()]) }),
        () => ({ dependentSchemas: this.#members(keys, 1, 2, same) }),
        () => ({ ...combination(), unevaluatedProperties: rest() }),
      ],
    };
    return random.pick((random.chance(0.65) && byType[this.#typeAt(level)]) || forAnyType)();
  }

  // References for the same value go only to `targets`, so no loop is closed without reading input.
  #subschema(level, budget, targets) {
    const { random } = this;
    if (random.chance(0.03)) return random.chance(0.7);
    const same = () => this.#subschema(level, budget - 1, targets);
    const child = () => this.#subschema(level + 1, budget - random.between(1, 2), TARGETS);
    const keyword = () => {
      if (targets.length > 0 && random.chance(0.12)) return { $ref: random.pick(targets) };
      if (budget > 1 && random.chance(0.01))
        return this.#wideUnion(level, () => this.#subschema(level + 1, 0, TARGETS));
      return budget > 0 && random.chance(0.8)
        ? this.#applicator(level, same, child)
        : this.#assertion(level);
    };
    return Object.assign({}, ...random.several(1, budget > 0 ? 2 : 1, keyword));
  }

  schema() {
    const definition = (name, index) => [
      name,
      this.#subschema(index % 2, 2, TARGETS.slice(index + 2)),
    ];
    return {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      ...this.#subschema(0, this.random.between(2, 4), TARGETS.slice(1)),
      $defs: Object.fromEntries(DEFINITIONS.map(definition)),
    };
  }
}
