// Serves the editor, and builds it again whenever a source file changes.
import { context } from "esbuild";
import fs from "node:fs";
import { DEFAULT_PORT, startServer } from "../src/node/server/server";
import { writeAssets } from "./build/assets";
import { bundles } from "./build/bundles";
import { SERVICE_WORKER } from "./build/release";

fs.rmSync("dist", { recursive: true, force: true });
writeAssets();
// In place of the one from `npm start`, which would go on serving what it has cached.
fs.writeFileSync(SERVICE_WORKER, "skipWaiting();");
for (const folder of ["examples", "web/public"]) {
  fs.watch(folder, { recursive: true }, () => {
    try {
      writeAssets();
    } catch (error) {
      // A file may be half typed; the next save mends it.
      console.error((error as Error).message);
    }
  });
}
for (const options of Object.values(bundles(false))) {
  await (await context({ ...options, sourcemap: true, logLevel: "info" })).watch();
}
const { url } = await startServer({ port: DEFAULT_PORT });
console.log(`Glowbench is at ${url} Reload the page after a change.`);
