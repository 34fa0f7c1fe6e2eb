// Every sample passes the schema that is inferred from it: by ajv, and by the eight rules.
import assert from "node:assert/strict";
import test from "node:test";
import { schemac } from "../model/program.mjs";
import { ajvFor } from "../support/ajv.mjs";
import { Random } from "../support/random.mjs";

const scalars = [null, true, 0, -7, 2.5, "", "é", "2024-01-31", "a@example.org", "http://a/b"];
const keywords = ["type", "properties", "$ref", "$id", "$schema", "root", "name", "parameters"];
const names = [...keywords, "expertise", "required", "", "a/b~", "\0", "\\", '"', "ключ"];

// A function that makes values of one loose shape.
function makerOf(random, depth) {
  const inner = () => makerOf(random, depth - 1);
  const scalar = () => {
    const choices = random.subset(scalars, 1, 2);
    return () => random.pick(choices);
  };
  const array = () => {
    const item = inner();
    return () => random.several(0, 3, item);
  };
  const record = () => {
    const fields = random.subset(names, 0, 4).map((key) => [key, inner(), random.pick([1, 0.6])]);
    const isThere = ([, , share]) => random.chance(share);
    return () => Object.fromEntries(fields.filter(isThere).map(([key, make]) => [key, make()]));
  };
  const map = () => {
    const [fields, value] = [record(), inner()];
    const [prefix, range] = [random.pick(["", "k"]), random.pick([12, 300, 1e9])];
    const entry = () => [prefix + random.between(0, range), value()];
    return () => ({ ...fields(), ...Object.fromEntries(random.several(0, 8, entry)) });
  };
  const union = () => {
    const branches = [inner(), inner()];
    return () => random.pick(branches)();
  };
  return depth ? random.pick([scalar, array, record, record, map, map, union])() : scalar();
}

for (let seed = 1; seed <= 24; seed++) {
  test(`seed ${seed}`, async () => {
    const random = new Random(seed);
    const samples = random.several(1, seed % 8 ? 40 : 1500, makerOf(random, 3));
    const files = { "in.jsonl": samples.map((sample) => JSON.stringify(sample)).join("\n") };
    const inferred = await schemac(["infer", "in.jsonl"], { files });
    assert.equal(inferred.status, 0, inferred.stderr);

    const schema = JSON.parse(inferred.stdout);
    const validate = ajvFor(schema, { formats: true, allErrors: true }).compile(schema);
    for (const sample of samples) assert.ok(validate(sample), JSON.stringify(validate.errors));

    files["schema.json"] = inferred.stdout;
    const checked = await schemac(["check", "schema.json", "--sample", "in.jsonl"], { files });
    assert.equal(checked.status, 0, checked.stderr);
  });
}
