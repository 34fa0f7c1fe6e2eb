// Builds schemac, generated validators and their timers, all at plain -O2.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const project = fileURLToPath(new URL("../..", import.meta.url));
const compiler = process.env.CC ?? "cc";
const flags = ["-O2", ...(process.env.CFLAGS?.split(" ").filter(Boolean) ?? [])];

export function run(program, args, options) {
  const settings = { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity, ...options };
  return execFileSync(program, args, settings);
}

export function secondsOf(action) {
  const start = performance.now();
  action();
  return (performance.now() - start) / 1000;
}

export const bestSecondsOf = (times, action) =>
  Math.min(...Array.from({ length: times }, () => secondsOf(action)));

export class Workshop {
  constructor(folder) {
    this.folder = folder;
    this.schemac = `${folder}/prefix/bin/schemac`;
    this.include = `-I${project}include`;
    const product = `${folder}/product`;
    run("cmake", [
      "-S",
      project,
      "-B",
      product,
      "-DBUILD_TESTING=OFF",
      "-DCMAKE_BUILD_TYPE=Release",
      `-DCMAKE_C_FLAGS_RELEASE=${flags.join(" ")}`,
    ]);
    run("cmake", ["--build", product]);
    run("cmake", ["--install", product, "--prefix", `${folder}/prefix`]);
    this.runtime = `${product}/runtime/libschemac_runtime.a`;
    this.timer = this.#compileIfChanged(
      "c++",
      `${project}tests/bench/timer.cpp`,
      `${folder}/timer.o`,
    );
  }

  #compileIfChanged(program, source, object) {
    const args = [...flags, this.include, source];
    const hash = createHash("sha256").update(`${program} ${args}`);
    const stamp = hash.update(run(program, [...args, "-E", "-P"])).digest("hex");
    const stampFile = `${object}.stamp`;
    if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
      run(program, [...args, "-c", "-o", object]);
      writeFileSync(stampFile, stamp);
    }
    return object;
  }

  folderFor(name) {
    const folder = `${this.folder}/sets/${name.replace(/[^\w-]+/g, "_")}`;
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  write(name, file, contents) {
    const path = `${this.folderFor(name)}/${file}`;
    writeFileSync(path, contents);
    return path;
  }

  // Gives the path of the C file.
  generate({ name, schemaFile, formats }) {
    const folder = this.folderFor(name);
    run(
      this.schemac,
      ["compile", schemaFile, "-o", folder, "--name", "timed", "--formats", formats ? "on" : "off"],
      { timeout: 120_000 },
    );
    return `${folder}/timed.c`;
  }

  // Compiles anew. Gives the time that takes, and the bytes of code and data.
  measureCompiler(source) {
    const object = `${source}.o`;
    const args = [...flags, this.include, "-c", source, "-o", object];
    const seconds = secondsOf(() => run(compiler, args));
    const [text, data] = run("size", [object]).split("\n")[1].trim().split(/\s+/).map(Number);
    return { seconds, bytes: text + data };
  }

  timerFor(job) {
    const folder = this.folderFor(job.name);
    const object = this.#compileIfChanged(compiler, this.generate(job), `${folder}/timed.o`);
    run("c++", [this.timer, object, this.runtime, "-lsimdjson", "-o", `${folder}/timer`]);
    return `${folder}/timer`;
  }
}
