import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { parameterLabel } from "../../blocks/catalogue/parameter-labels";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { findFiles } from "../../scripts/find-files";
import { writeLocales } from "../../scripts/build/locales";
import { blocklyPhrases } from "../../scripts/words/blockly-texts";
import { usedPhrases } from "../../scripts/words/phrases";
import {
  poFile,
  readCatalogue,
  translatedLanguages,
  updatedPo,
} from "../../scripts/words/po-files";
import { catalogueKey, inEnglish } from "../../speech/speaker";
import { scratch } from "../support/cli";
import { inGerman } from "../support/words";

const phrases = usedPhrases();

function argumentsIn(message: string) {
  const within = (elements) =>
    elements.flatMap(({ type, value, options = {} }) =>
      type === TYPE.literal || type === TYPE.pound
        ? []
        : [value, ...Object.values(options).flatMap((option) => within(option.value))],
    );
  return [...new Set(within(parse(message, { ignoreTag: true })))].sort();
}

for (const language of translatedLanguages()) {
  describe(poFile(language), () => {
    it("has an entry for every text, and for no other: run “npm run words”", () => {
      const text = fs.readFileSync(poFile(language), "utf8");
      assert.ok(updatedPo(text, language, [...phrases, ...blocklyPhrases()]) === text);
    });

    it("keeps each placeholder", () => {
      const catalogue = readCatalogue(poFile(language));
      for (const phrase of phrases) {
        const translated = catalogue[catalogueKey(phrase)] ?? phrase.id;
        assert.deepEqual(argumentsIn(translated), argumentsIn(phrase.id), phrase.id);
      }
    });
  });
}

describe("German", () => {
  it("is whole", () => {
    const german = readCatalogue(poFile("de"));
    assert.deepEqual(
      [...phrases, ...blocklyPhrases()].map(catalogueKey).filter((key) => !german[key]),
      [],
    );
  });

  it("has help and block wording for every call of every device", () => {
    for (const { name, help, block, params } of deviceKinds.flatMap(
      ({ id }) => environmentOf({ device: id }).api,
    )) {
      assert.notEqual(inGerman(help), inEnglish(help), name);
      for (const param of (block && params) ?? []) {
        if (param.handler || inGerman(block.text).includes(`{${param.name}}`)) continue;
        const label = parameterLabel(param.name);
        assert.notEqual(inGerman(label), inEnglish(label), `${name}: ${param.name}`);
      }
    }
  });

  it("stands in no source file", () => {
    const german = Object.entries(readCatalogue(poFile("de")))
      .filter(([key, text]) => !key.endsWith(text) && text.length > 12)
      .map(([, text]) => text);
    const folders = ["runtime", "speech", "blocks", "codegen", "src", "web", "scripts"];
    const source = folders
      .flatMap((folder) => findFiles(folder, ".ts"))
      .map((file) => fs.readFileSync(file, "utf8"));
    const quoted = new Set(source.flatMap((text) => text.split(/["`]/)));
    assert.deepEqual(
      german.filter((text) => quoted.has(text)),
      [],
    );
    assert.deepEqual(
      [...quoted].filter((text) => /„|\b(nicht|und|für|wird)\b/.test(text)),
      [],
    );
  });
});

describe("a new language", () => {
  const FRENCH = `msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

# Short, for a button
msgid "Try anyway"
msgstr "Essayer quand même"

#, fuzzy
msgid "Language"
msgstr "Langoustine"

msgid "Gone from the source"
msgstr "Parti"
`;

  it("is one file, also as Windows saves it", () => {
    const folder = fs.mkdtempSync(path.join(scratch, "french-"));
    fs.writeFileSync(poFile("fr", folder), `\uFEFF${FRENCH.replaceAll("\n", "\r\n")}`);
    writeLocales(folder, folder);
    const read = (name: string) => fs.readFileSync(path.join(folder, name), "utf8");
    const { catalogue, blockly } = JSON.parse(read("locales/fr.json"));
    assert.equal(catalogue["Try anyway"], "Essayer quand même");
    assert.equal(catalogue.Language, undefined);
    assert.match(blockly.DELETE_BLOCK, /^Supprimer/);
    assert.match(read("index.html"), /name="languages" content="en fr"/);
    assert.match(read("browser-check.js"), /Essayer quand/);
  });

  it("keeps its translations and notes when it is brought up to date", () => {
    const updated = updatedPo(FRENCH, "fr", phrases);
    assert.match(
      updated,
      /# Short, for a button\n#: web\/browsers\nmsgid "Try anyway"\nmsgstr "Essayer/,
    );
    assert.match(updated, /#, fuzzy\nmsgid "Language"/);
    assert.doesNotMatch(updated, /Parti"/);
  });
});
