import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { findFiles } from "../../scripts/find-files";

const pages = ["README.md", "CHANGELOG.md", ...findFiles("docs", ".md")];
const proseOf = (page: string) => fs.readFileSync(page, "utf8").replace(/^(`{3,})[^]*?^\1/gm, "");

function anchorsOf(page: string) {
  const anchor = (title: string) => title.replace(/[^\p{L}\p{N} -]/gu, "").replaceAll(" ", "-");
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) => anchor(title.toLowerCase()));
}

it("the docs link only to pages and headings that exist", () => {
  const broken = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? path.join(path.dirname(page), file) : page;
        return !fs.existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

it("the docs name only source files that exist", () => {
  const SOURCE = /`((?:runtime|speech|blocks|codegen|src|web|scripts|test)\/[a-z\d/.-]*)`/g;
  const missing = pages.flatMap((page) =>
    [...proseOf(page).matchAll(SOURCE)].flatMap(([, file]) =>
      fs.existsSync(file) ? [] : `${page}: ${file}`,
    ),
  );
  assert.deepEqual(missing, []);
});
