// Installs the dependencies if they are missing or older than the lock file. Plain JavaScript,
// because nothing that could run TypeScript is installed yet.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  execSync("npm ci --include=dev --loglevel=error", { stdio: "inherit" });
}
