// The schemas of corpus/speed, and their documents.
import { existsSync, readdirSync, readFileSync } from "node:fs";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export const readLines = (path) => readFileSync(path, "utf8").split("\n").filter(Boolean);

// Each has a `name`, a `schemaFile` and `texts`, which may be none.
export function dataSets(corpus, names = readdirSync(`${corpus}/corpus/speed`).sort()) {
  return names.map((name) => {
    const folder = `${corpus}/corpus/speed/${name}`;
    const lines = `${folder}/instances.jsonl`;
    const texts = existsSync(lines) ? readLines(lines) : [];
    return { name, schemaFile: `${folder}/schema.json`, texts };
  });
}
