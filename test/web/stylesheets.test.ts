import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import { findFiles } from "../../scripts/find-files";
import { styleFaults } from "../support/style-faults";

it("keeps each stylesheet to the module beside it", () => {
  const files = ["web", "blocks"]
    .flatMap((folder) => findFiles(folder))
    .filter((file) => /\.(ts|css)$/.test(file));
  const texts = files.map((file) => [file.replaceAll("\\", "/"), fs.readFileSync(file, "utf8")]);
  assert.deepEqual(styleFaults(Object.fromEntries(texts)), []);
});

describe("the check", () => {
  const page = {
    "web/styles/controls.css": ".button { color: red }",
    "web/dial.ts": 'import "./dial.css"; html`<p class="dial"><i class="needle">`',
    "web/dial.css": ".dial { .needle { top: 0 } }",
    "web/cockpit.ts": `import "./dial"; import "./cockpit.css"; customElement("my-cockpit");
      html\`<p class="row"><button class="button">\``,
  };
  const faultsOf = (css: string, others = {}) =>
    styleFaults({ ...page, "web/cockpit.css": css, ...others }).join("\n");

  it("lets an element style its own parts, and place another's root", () => {
    const css = `my-cockpit { .row > .button, .dial { top: 0 } [dir="rtl"] & { top: 1px }
      @media (width < 9px) { top: 2px } }`;
    assert.equal(faultsOf(css), "");
  });

  for (const [css, fault, others] of [
    ["p { top: 0 }", /p is not a root/],
    [".dial { top: 0 }", /\.dial is not a root/],
    ["my-cockpit .row { top: 0 }", /is not a root/],
    ["my-cockpit { .needle { top: 0 } }", /\.needle is another's/],
    ["my-cockpit { .dial i { top: 0 } }", /inside \.dial/],
    ["my-cockpit { .dial & { top: 0 } }", /depends on what is around/],
    ["my-cockpit { & + p { top: 0 } }", /leaves its root/],
    ["my-cockpit { body:has(&) { top: 0 } }", /leaves its root/],
    ["my-cockpit { margin-left: 1px }", /margin-left/],
    ["my-cockpit { padding: 0 1px 0 2px }", /padding/],
    ["my-cockpit { text-align: right }", /text-align/],
    ["my-cockpit { top: 0 }", /imported by/, { "web/other.ts": 'import "./cockpit.css";' }],
    ["my-cockpit { top: 0 }", /relies on/, { "web/other.ts": 'html`<p class="dial">`' }],
    [
      "my-cockpit { .row { top: 0 } }",
      /also reaches/,
      { "web/dial.ts": page["web/dial.ts"].replace("needle", "needle row") },
    ],
  ]) {
    it(`refuses ${css}: ${fault}`, () => assert.match(faultsOf(css, others), fault));
  }
});
