import type { BuildOptions, Plugin } from "esbuild";
import { isAbsolute } from "node:path";

/** Hundreds of tiny files, which Node takes most of a second to find. */
const BUNDLED = /^(@stdlib\/|zod\b)/;

const quickStart: Plugin = {
  name: "quick-start",
  setup(build): void {
    build.onResolve({ filter: /^[^./]/ }, ({ path, kind, namespace }) => {
      if (kind === "entry-point" || isAbsolute(path) || BUNDLED.test(path)) return undefined;
      // To import it, Node would first scan its 9 MB for the names that it exports.
      if (path === "typescript" && namespace === "file") return { path, namespace: "required" };
      return { path, external: true };
    });
    build.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

/** Our own code in one piece, with other packages left to node_modules. */
export const forNode: BuildOptions = {
  bundle: true,
  target: "es2022",
  logLevel: "warning",
  platform: "node",
  format: "esm",
  plugins: [quickStart],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};
