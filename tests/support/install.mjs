// Installs the peers of package.json unless they are there. With --all, the optional ones too.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("..", import.meta.url));
const all = process.argv.includes("--all");
const manifestIn = (path) => JSON.parse(readFileSync(`${path}/package.json`, "utf8"));

function isInstalled([name, version]) {
  const path = `${folder}node_modules/${name}`;
  return existsSync(`${path}/package.json`) && manifestIn(path).version === version;
}

const { dependencies, optionalDependencies } = manifestIn(folder);
if (!Object.entries({ ...dependencies, ...(all && optionalDependencies) }).every(isInstalled)) {
  const options = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"];
  execFileSync("npm", ["install", ...options, all ? "--include=optional" : "--omit=optional"], {
    cwd: folder,
    stdio: "inherit",
  });
}
