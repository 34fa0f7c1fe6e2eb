// Calls of the 117 tools in random order. schemac reads each call, checks it, runs a handler and
// writes the reply. The peer parses it, finds the tool and runs ajv, and writes no reply.
import { readFileSync } from "node:fs";
import { compileWithAjv } from "../../support/ajv.mjs";
import { shapes, valueFor } from "../../support/calls.mjs";
import { readJson } from "../../support/data_sets.mjs";
import { Random } from "../../support/random.mjs";
import { run, secondsOf } from "../build.mjs";
import { bytesOf } from "../contenders.mjs";
import { geometricMean, startTable } from "../table.mjs";

const CALLS = 5000;
const SLICES = 20;
const compiler = process.env.CC ?? "cc";
const adapter = readFileSync(new URL("dispatch.c.in", import.meta.url), "utf8");

function callsOf(tools, validators) {
  const random = new Random("dispatch");
  const calls = [];
  while (calls.length < CALLS) {
    const { name, inputSchema } = random.pick(tools);
    const args = valueFor(random, inputSchema);
    if (validators.get(name)(args)) calls.push({ name, args });
  }
  return calls;
}

// For a shape of `shapes`, or else for a name and arguments that are apart.
function textsAndPeer(calls, shape, validators) {
  const random = new Random("ids");
  if (!shape) {
    const pairs = calls.map(({ name, args }) => [name, Buffer.from(JSON.stringify(args))]);
    return {
      texts: pairs.map(([name, bytes]) => `${String.fromCharCode(name.length)}${name}${bytes}`),
      inputs: pairs,
      accepts: ([name, bytes]) => validators.get(name)(JSON.parse(bytes)),
    };
  }
  const texts = calls.map(({ name, args }) => JSON.stringify(shape.wrap(random, name, args)));
  const accepts = (bytes) => {
    const [name, args] = shape.unwrap(JSON.parse(bytes));
    return validators.get(name)(args);
  };
  return { texts, inputs: texts.map((text) => Buffer.from(text)), accepts };
}

// Each slice keeps its best time. It lasts about as long as a whole pass of schemac's, so that a
// busy machine harms both alike.
function peerSeconds({ inputs, accepts }) {
  const size = CALLS / SLICES;
  const slices = Array.from({ length: SLICES }, (_, i) => inputs.slice(i * size, (i + 1) * size));
  let best = slices.map(() => Infinity);
  for (let pass = 0; pass < 30; pass++) {
    best = slices.map((slice, i) => Math.min(best[i], secondsOf(() => slice.every(accepts))));
  }
  return best.reduce((sum, seconds) => sum + seconds);
}

// Gives a function that builds the timer for a vendor.
function buildDispatcher(workshop, file, tools, extras) {
  const set = `dispatch-${extras ?? "plain"}`;
  const folder = workshop.folderFor(set);
  const options = extras ? ["--with", extras] : [];
  run(workshop.schemac, ["compile", file, "-o", folder, "--name", "tools", ...options]);
  const compile = (name, ...flags) =>
    run(compiler, ["-O2", workshop.include, ...flags, "-c", `${name}.c`], { cwd: folder });
  compile("tools");
  const typed = extras?.includes("decode") ? tools.map(({ name }) => name) : [];
  const handlers = typed.map((name) => `TYPED_HANDLER(${name})\n`).join("");
  const members = typed.map((name) => `.on_${name} = on_${name},`).join(" ");
  workshop.write(set, "adapter.c", adapter.replace("@handlers@", handlers).replace("@members@", members));
  return (vendor) => {
    compile("adapter", `-DVENDOR=SCHEMAC_${vendor.toUpperCase().replace("-", "_")}`);
    const objects = [workshop.timer, "tools.o", "adapter.o", workshop.runtime];
    run("c++", [...objects, "-lsimdjson", "-o", `timer-${vendor}`], { cwd: folder });
    return `${folder}/timer-${vendor}`;
  };
}

export default function dispatch({ workshop, corpus, quick, rounds }) {
  const file = `${corpus}/corpus/tools/github-mcp.json`;
  const { tools } = readJson(file);
  const validators = new Map(
    tools.map(({ name, inputSchema }) => [name, compileWithAjv(inputSchema, { formats: true })]),
  );
  const calls = callsOf(tools, validators);
  for (const extras of quick ? [undefined] : [undefined, "decode", "decode,enrich"]) {
    const timerFor = buildDispatcher(workshop, file, tools, extras);
    const title = `Dispatch to ${tools.length} tools${extras ? `, --with ${extras}` : ""}`;
    const printRow = startTable(title, ["", "bytes", "schemac ns", "ajv ns", "x ajv"]);
    const ratios = ["plain", ...Object.keys(shapes)].map((vendor) => {
      const peer = textsAndPeer(calls, shapes[vendor], validators);
      const { texts } = peer;
      const timer = timerFor(vendor);
      const documents = workshop.write("dispatch", vendor, `${texts.join("\0")}\0`);
      if (!peer.inputs.every(peer.accepts)) throw new Error(`ajv refuses a call for ${vendor}`);
      let [ours, theirs] = [Infinity, Infinity];
      for (let round = 0; round < rounds; round++) {
        const { schemac } = JSON.parse(run(timer, [documents, "--alone", "--seconds=0.2"]));
        ours = Math.min(ours, schemac);
        theirs = Math.min(theirs, peerSeconds(peer));
      }
      const perCall = [bytesOf(texts), ours * 1e9, theirs * 1e9].map((total) => total / CALLS);
      printRow([shapes[vendor] ? vendor : "name and arguments", ...perCall, theirs / ours]);
      return theirs / ours;
    });
    printRow(["geometric mean", "", "", "", geometricMean(ratios)]);
  }
}
