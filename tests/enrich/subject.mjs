// Builds a schema's generated code with driver.c. The environment names the tools: SCHEMAC,
// COMPILE (the compiler with its flags) and LIBRARIES.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

const folder = mkdtempSync(`${tmpdir()}/schemac-`);
process.on("exit", () => rmSync(folder, { recursive: true }));

const run = (program, args, input) =>
  execFileSync(program, args, { cwd: folder, input, encoding: "utf8", stdio: "pipe", maxBuffer: 1e9 });

// Whether the schema, a text, passes the rules.
export function isAccepted(schema) {
  writeFileSync(`${folder}/subject.json`, schema);
  try {
    return Boolean(run(process.env.SCHEMAC, ["check", "subject.json"]));
  } catch {
    return false;
  }
}

// Gives a function from calls `{record, domain, answer}` to outcomes `{status, tries, text}`. It
// serves until the next schema is built.
export function build(schema) {
  const [compiler, ...flags] = process.env.COMPILE.split("|");
  const libraries = process.env.LIBRARIES.split("|");
  writeFileSync(`${folder}/subject.json`, schema);
  run(process.env.SCHEMAC, ["compile", "subject.json", "--with", "enrich", "--formats", "off"]);
  run(compiler, [...flags, "subject.c", ...libraries, "-o", "driver"]);
  return (calls) => {
    const input = calls.map(({ record, domain = "", answer = "" }) => `${record}\0${domain}\0${answer}\0`);
    const fields = run("./driver", [], input.join("")).split("\0");
    return calls.map((_, index) => {
      const [status, tries, text] = fields.slice(3 * index, 3 * index + 3);
      return { status, tries: Number(tries), text };
    });
  };
}
