// Makes calls for a schema, and spells them as each vendor would send them.
import { ajvFor } from "../support/ajv.mjs";

const STRINGS = ["a", "ab", "abc", "bcb", "abcde"];
const NUMBERS = [0, 1, 2, 2.5, 7, 50];

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const follow = (root, pointer) =>
  pointer
    .split("/")
    .slice(1)
    .reduce((schema, key) => schema[key], root);

// A function that makes calls, often valid ones, for branches that it picks. A call that misses
// those and is valid all the same is left out: its members are undeclared, and may be refused.
export function callMaker(random, root) {
  const ajv = ajvFor(root, { allErrors: true });
  const judges = new Map();
  const judgeOf = (schema) =>
    judges.get(schema) ?? judges.set(schema, ajv.compile({ ...schema, $defs: root.$defs })).get(schema);
  let missed;

  function partsOf(schema) {
    if (!isObject(schema)) return [];
    const branches = schema.anyOf ?? schema.oneOf;
    const inner = [
      ...(schema.allOf ?? []),
      schema.$ref && follow(root, schema.$ref),
      branches && random.pick(branches),
      ...(random.chance(0.5) ? [schema.if, schema.then] : []),
    ];
    return [schema, ...inner.flatMap(partsOf)];
  }

  function make(schemas, level) {
    const parts = schemas.flatMap(partsOf);
    const value = makeFor(parts, level);
    missed ||= parts.some((part) => !judgeOf(part)(value));
    return value;
  }

  function makeFor(parts, level) {
    const all = (key) => parts.flatMap((part) => part[key] ?? []);
    const listed = [...all("const"), ...all("enum")];
    const types = all("type");
    const errs = level > 0 && random.chance(0.03);
    if (listed.length > 0 && !errs) return random.pick(listed);
    const type = random.pick(types.length > 0 && !errs ? types : ["string", "number"]);
    if (type === "array") {
      const itemAt = (i) => parts.map((part) => part.prefixItems?.[i] ?? part.items);
      return random.several(0, level > 4 ? 0 : 2, (i) => make(itemAt(i), level + 1));
    }
    if (type === "object") {
      const declared = all("properties");
      const keys = [...new Set(declared.flatMap(Object.keys))];
      const chosen = keys.filter((key) => random.chance(all("required").includes(key) ? 0.98 : 0.5));
      const schemasOf = (key) => [...declared.map((each) => each[key]), ...all("additionalProperties")];
      const members = declared.length > 0 ? chosen : ["name"];
      return Object.fromEntries(members.map((key) => [key, make(schemasOf(key), level + 1)]));
    }
    const choices = { string: STRINGS, boolean: [true, false], null: [null] };
    return random.pick(choices[type] ?? NUMBERS);
  }

  return () => {
    missed = false;
    const data = make([root], 0);
    const judge = judgeOf(root);
    const valid = judge(data);
    const lacksMember = judge.errors?.some(({ keyword }) => /required/i.test(keyword));
    return valid && missed ? [] : [{ data, valid, lacksMember }];
  };
}

// A function that adds null for each absent member of a call, as an OpenAI strict call has it.
export function nullSpeller(root) {
  const ajv = ajvFor(root).addSchema(root, "tool");
  return function spell(value, pointer = "#") {
    const schema = follow(root, pointer);
    if (schema.$ref) return spell(value, schema.$ref);
    if (schema.anyOf) {
      const branches = schema.anyOf.map((_, i) => `${pointer}/anyOf/${i}`);
      const fitting = branches.find((at) => ajv.validate(`tool${at}`, spell(value, at)));
      return fitting ? spell(value, fitting) : value;
    }
    if (Array.isArray(value) && schema.items)
      return value.map((item) => spell(item, `${pointer}/items`));
    if (!isObject(value) || !schema.properties) return value;
    const spelled = mapValues(schema.properties, (_, key) =>
      key in value ? spell(value[key], `${pointer}/properties/${key}`) : null,
    );
    return { ...value, ...spelled };
  };
}

// The schema as xAI reads it: objects are closed by default, and patterns match whole strings.
export function asReadByXai(schema) {
  if (Array.isArray(schema)) return schema.map(asReadByXai);
  if (!isObject(schema)) return schema;
  return {
    ...(schema.type === "object" && { additionalProperties: false }),
    ...mapValues(schema, asReadByXai),
    ...(typeof schema.pattern === "string" && { pattern: `^(?:${schema.pattern})$` }),
  };
}
