// node seeds.mjs TARGET FOLDER: writes the target's first inputs there, and FOLDER.dict.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const [target, folder] = process.argv.slice(2);
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const filesIn = (path) => readdirSync(new URL(path, import.meta.url)).map((name) => path + name);

const caseSchemas = filesIn("../cases/")
  .filter((path) => path.endsWith(".json"))
  .flatMap((path) => JSON.parse(read(path)))
  .flatMap(({ schema }) => schema ?? []);
const listed = JSON.parse(read("seeds.json"));
const yaml = [...listed.yaml, ...filesIn("schemas/").map(read)];
const seeds = { ...listed, json: caseSchemas, yaml }[target];
const texts = seeds.map((seed) => (typeof seed === "string" ? seed : JSON.stringify(seed)));

mkdirSync(folder, { recursive: true });
texts.forEach((text, index) => writeFileSync(`${folder}/seed-${index}`, text));

const readsSchemas = target === "json" || target === "yaml";
const vocabulary = texts.join() + (readsSchemas ? read("../../generator/resolve/keywords.c") : "");
const words = new Set(vocabulary.match(/"[\w$#/:.-]{2,60}"/g));
const entries = [...words, "\\u00e9", "\\ud83d\\ude42", "null", "true", "1e-9"];
writeFileSync(`${folder}.dict`, entries.map((word) => `${JSON.stringify(word)}\n`).join(""));
