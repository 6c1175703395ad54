import assert from "node:assert/strict";
import { it } from "node:test";
import { parameterLabel } from "../../blocks/catalogue/parameter-labels";
import { deviceKinds } from "../../runtime/devices";
import german from "../../web/locales/de.json";
import { pageMessages } from "../support/messages";

const placeholders = (text: string) => (text.match(/\{\w+\}/g) ?? []).sort();

it("has German for every text of the page, and for no other", () => {
  const used = pageMessages();
  const missing = used.filter((english) => !german[english]);
  const unused = Object.keys(german).filter((english) => !used.includes(english));
  assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
});

it("keeps each placeholder in the German", () => {
  for (const [english, text] of Object.entries(german)) {
    assert.deepEqual(placeholders(text), placeholders(english), english);
  }
});

it("has German help and block wording for every call of every device", () => {
  for (const declaration of deviceKinds.flatMap((kind) => kind.api)) {
    const { name, help, block } = declaration;
    assert.ok(help.de && help.de !== help.en, name);
    if (block) assert.deepEqual(placeholders(block.text.de), placeholders(block.text.en), name);
    for (const param of (block && declaration.params) ?? []) {
      if (param.handler || block.text.de.includes(`{${param.name}}`)) continue;
      const { en, de } = parameterLabel(param.name);
      assert.notEqual(de, en, `${name}: ${en}`);
    }
  }
});
