import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { noFolderCycles } from "./scripts/lint/no-folder-cycles.js";

/** Each folder may import from itself and from those before it. */
const layers = ["runtime", "speech", "blocks", "codegen", "src", "web", "scripts", "test"];

/** All else runs unchanged in the page, in workers and in the CLI. */
const forNode = ["src/node", "scripts"];
const NODE_PACKAGES = "aedes|commander|open|sirv|write-file-atomic|ws";

function importRule(layer) {
  const later = layers.slice(layers.indexOf(layer.split("/")[0]) + 1).join("|");
  const patterns = [
    { regex: `^(\\.\\./)+(${later})/`, message: `${layer}/ may not import from this folder.` },
  ];
  if (!forNode.includes(layer)) {
    const regex = `^node:|^(${NODE_PACKAGES})$|^\\.\\./(\\.\\./)*(src/)?node/`;
    patterns.push({ regex, message: `${layer}/ also runs in the browser.` });
  }
  if (layer === "blocks") {
    patterns.push({
      regex: "^(\\.\\./)+runtime/(?!api/|language/categories$|words$|problem$|json$|limits$)",
      allowTypeImports: true,
      message: "blocks/ knows the runtime by its declarations only.",
    });
  }
  return {
    files: [`${layer}/**/*.ts`],
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  { ignores: ["dist", ".cache", "runtime/generated", "test/fixtures"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    extends: [tseslint.configs.recommended],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    files: ["{runtime,speech,blocks,codegen,src,web,scripts}/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { glowbench: { rules: { "no-folder-cycles": noFolderCycles } } },
    rules: {
      "glowbench/no-folder-cycles": "error",
      eqeqeq: "error",
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      "@typescript-eslint/explicit-function-return-type": "error",
      // Lit calls a template's listeners on their element.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  [...layers.slice(0, -1), "src/node"].map(importRule),
  {
    // A run must be the same everywhere: no host, no wall clock, no unseeded chance.
    files: ["runtime/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["window", "document", "self", "process", "console", "Date", "performance"],
        ...["setTimeout", "setInterval", "fetch", "crypto", "Intl", "TextEncoder", "TextDecoder"],
      ],
      "no-restricted-properties": [
        "error",
        ...["random", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow"]
          .concat("hypot")
          .map((property) => ({ object: "Math", property })),
      ],
    },
  },
  {
    // Programs for the devices: the device calls their functions, and MakeCode has namespaces.
    files: ["examples/**/*.ts", "lessons/**/*.ts", "{packages,library}/**/*.ts"],
    rules: {
      "prefer-const": "off",
      "@typescript-eslint/no-unused-vars": "off",
      "@typescript-eslint/no-namespace": "off",
    },
  },
);
