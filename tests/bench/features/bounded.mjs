// Inputs that take a careless validator or generator exponential or quadratic time, at one and ten
// times the size.
import { statSync } from "node:fs";
import { Random } from "../../support/random.mjs";
import { bestSecondsOf } from "../build.mjs";
import { schemacAndSimdjson } from "../contenders.mjs";
import { startTable } from "../table.mjs";

const upTo = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function decidedLast(keyword, depth, innermost) {
  const branch = (kind) => ({
    type: "object",
    required: ["kind"],
    properties: { child: { $ref: "#" }, kind: { const: kind } },
  });
  return {
    schema: { [keyword]: ["left", "middle", "right"].map(branch) },
    text: `${'{"child":'.repeat(depth)}{"kind":"${innermost}"}${',"kind":"right"}'.repeat(depth)}`,
  };
}

function uniqueObjects(count, more) {
  const items = [...upTo(count, (id) => ({ id, tag: `t${id % 97}` })), ...more];
  return { schema: { uniqueItems: true }, text: JSON.stringify(items), scratch: true };
}

function endsFortyAfterA(length) {
  const random = new Random("letters");
  const letters = upTo(length, () => random.pick("ab")).join("");
  return { schema: { pattern: "a[ab]{40}$" }, text: `"${letters}a${"b".repeat(40)}"` };
}

const invalid = (input) => ({ ...input, expect: "invalid" });
const nestedRepeat = (text) => ({ schema: { pattern: "^(a+)+$" }, text: `"${text}"` });

const documents = {
  "oneOf, 50 deep": (times) => decidedLast("oneOf", 50 * times, "left"),
  "oneOf, 50 deep, invalid": (times) => invalid(decidedLast("oneOf", 50 * times, "none")),
  "oneOf, 50 deep, explained": (times) => ({
    ...invalid(decidedLast("oneOf", 50 * times, "none")),
    errors: 16,
  }),
  "anyOf, 50 deep": (times) => decidedLast("anyOf", 50 * times, "left"),
  "anyOf, 50 deep, invalid": (times) => invalid(decidedLast("anyOf", 50 * times, "none")),
  "500,000 unique objects": (times) => uniqueObjects(500_000 * times, []),
  "500,000 objects and a repeat": (times) =>
    invalid(uniqueObjects(500_000 * times, [{ tag: "t7", id: 7 }])),
  "^(a+)+$ on 1 MB": (times) => nestedRepeat("a".repeat(1e6 * times)),
  "^(a+)+$ on 1 MB, invalid": (times) => invalid(nestedRepeat(`${"a".repeat(1e6 * times)}!`)),
  "a[ab]{40}$ on 1 MB": (times) => endsFortyAfterA(1e6 * times),
  "1e999999999 and multipleOf": (times) =>
    invalid({ schema: { multipleOf: 0.7 }, text: `1e${1e9 * times - 1}` }),
  "a million opening brackets": (times) => ({
    schema: { items: { $ref: "#" }, maxItems: 3 },
    text: "[".repeat(1e6 * times),
    expect: "past a limit",
  }),
};

// d0 to dCOUNT, where each but the last is made from a reference to the next.
function chain(count, link, last) {
  const links = upTo(count, (i) => [`d${i}`, link({ $ref: `#/$defs/d${i + 1}` }, i)]);
  return { $ref: "#/$defs/d0", $defs: { ...Object.fromEntries(links), [`d${count}`]: last } };
}

const eitherType = (key) => ({
  oneOf: ["string", "integer"].map((type) => ({
    required: [key],
    properties: { [key]: { type } },
  })),
});
const allKeys = (count) => JSON.stringify(Object.fromEntries(upTo(count, (i) => [`k${i}`, i])));

const schemas = {
  "allOf over 20 oneOf": (count) => ({
    schema: { allOf: upTo(count, (i) => eitherType(`k${i}`)) },
    text: allKeys(count),
  }),
  "the same, nested 20 deep": (count) => ({
    schema: chain(count, (next, i) => ({ allOf: [eitherType(`k${i}`), next] }), { type: "object" }),
    text: allKeys(count),
  }),
  "20 definitions, each used twice": (count) => ({
    schema: chain(count, (next) => ({ properties: { a: next, b: next } }), { type: "null" }),
    text: `${'{"b":'.repeat(count)}null${"}".repeat(count)}`,
  }),
  "the same, in place": (count) => ({
    schema: chain(
      count,
      (next, i) => ({
        anyOf: [
          { ...next, required: [`j${i}`] },
          { ...next, required: [`k${i}`] },
        ],
      }),
      { type: "object" },
    ),
    text: allKeys(count),
  }),
  "the same, with unevaluatedProperties": (count) => ({
    schema: {
      ...chain(
        count,
        (next, i) => ({
          anyOf: ["j", "k"].map((letter) => ({
            ...next,
            properties: { [letter + i]: { minimum: 0 } },
          })),
        }),
        { type: "object" },
      ),
      unevaluatedProperties: false,
    },
    text: allKeys(count),
  }),
};

function jobFor(workshop, name, { schema, text, ...rest }) {
  const schemaFile = workshop.write(name, "schema.json", JSON.stringify(schema));
  return { name, schemaFile, texts: [text], ...rest };
}

const validationSeconds = (workshop, job) =>
  schemacAndSimdjson(workshop, job, { seconds: 0.2, alone: true })().schemac;

function boundedValidation(workshop) {
  const printRow = startTable("Bounded work (ms)", ["", "size 1", "size 10", "growth"]);
  for (const [name, make] of Object.entries(documents)) {
    const [small, large] = [1, 10].map((times) =>
      validationSeconds(workshop, jobFor(workshop, name, make(times))),
    );
    printRow([name, small * 1e3, large * 1e3, large / small]);
  }
}

function boundedGeneration(workshop) {
  const headings = ["", "ms, size 1", "ms, size 10", "KB of C, size 1", "KB of C, size 10"];
  const printRow = startTable("Bounded work in the generator", headings);
  for (const [name, make] of Object.entries(schemas)) {
    const [small, large] = [20, 200].map((count) => {
      const job = jobFor(workshop, `${name} ${count}`, make(count));
      validationSeconds(workshop, job); // checks the verdict
      const seconds = bestSecondsOf(3, () => workshop.generate(job));
      return { ms: seconds * 1e3, kilobytes: statSync(workshop.generate(job)).size / 1e3 };
    });
    printRow([name, small.ms, large.ms, small.kilobytes, large.kilobytes]);
  }
}

export default function bounded({ workshop }) {
  boundedValidation(workshop);
  boundedGeneration(workshop);
}
