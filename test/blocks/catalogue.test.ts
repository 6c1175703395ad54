import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { argumentCounts, isCallable } from "../../blocks/catalogue/api";
import { catalogueFor, type Catalogue } from "../../blocks/catalogue/catalogue";
import { itemsOf } from "../../blocks/catalogue/layout";
import { numberBlock, textBlock, variableBlock } from "../../blocks/catalogue/parts";
import { allBlocks, chain, type BlockJson } from "../../blocks/catalogue/stored";
import { drawersOf, newEnum, newFunction } from "../../blocks/catalogue/toolbox";
import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram } from "../../codegen/frontend/check";
import { generateSource } from "../../codegen/generate/generate";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";
import { stacksIn, workspace } from "../support/blocks";
import { speakers } from "../support/words";

/** The blocks that have no C++ form, and that the C++ devices' toolboxes leave out. */
const NOT_IN_CPP = /^(text|picture|nothing|object|function_value|value_call|code_)/;

const holding = (type: string, input: string, ...blocks: BlockJson[]): BlockJson => ({
  type,
  inputs: { [input]: { block: chain(blocks) } },
});

/** A fresh block, with what it needs where it has no shadow or means little alone. */
function sampleOf(type: string, catalogue: Catalogue): BlockJson {
  const block = catalogue.fresh(type);
  const filled = (input: string, inner: BlockJson, fields = block.fields): BlockJson => ({
    ...block,
    fields,
    inputs: { ...block.inputs, [input]: { block: inner } },
  });
  const code = (CODE: string) => ({ type: "code_expression", fields: { CODE } });
  const data = () => catalogue.fresh("object");
  const samples: Record<string, () => BlockJson> = {
    negate: () => filled("VALUE", variableBlock("item")),
    compare: () => filled("A", variableBlock("item")),
    list: () => catalogue.fresh("list", { count: 2 }),
    group: () => ({ ...block, extraState: { braced: true } }),
    comment: () => ({ ...block, fields: { TEXT: "a note" } }),
    code_statement: () => ({ ...block, fields: { CODE: "try {} finally {}" } }),
    code_expression: () => code("typeof item"),
    object_get: () => filled("OBJECT", data()),
    object_set: () => filled("OBJECT", variableBlock("data")),
    object_call: () =>
      filled("OBJECT", {
        type: "object_new",
        inputs: { CLASS: { block: variableBlock("Thing") } },
      }),
    object_new: () => filled("CLASS", variableBlock("Thing")),
    value_call: () => filled("FUNCTION", catalogue.fresh("function_value")),
    function_define: () => newFunction("another", [], catalogue),
    enum_define: () => newEnum("Another", ["One"], catalogue),
    text_join: () => filled("ITEM0", textBlock("a")),
    for_each: () => filled("LIST", catalogue.fresh("list", { count: 1 })),
    list_set: () => filled("VALUE", numberBlock(1)),
  };
  return samples[type]?.() ?? block;
}

/** A hat under which the block may stand. */
function housed(block: BlockJson, name: string, catalogue: Catalogue): BlockJson {
  const { shape, stacks } = catalogue.layoutOf(block.type, block.extraState);
  if (shape === "hat") return block;
  if (stacks === "member")
    return { ...holding("enum_define", "MEMBERS", block), fields: { NAME: name } };
  let inner = block;
  if (stacks === "case") inner = holding("switch", "CASES", block);
  if (stacks === "case") inner.inputs!.VALUE = { block: variableBlock("item") };
  if (shape === "value")
    inner = { ...holding("variable_declare", "VALUE", block), fields: { VAR: "result" } };
  if (["break", "continue"].includes(block.type)) inner = holding("repeat", "DO", block);
  return { ...holding("function_define", "DO", inner), fields: { NAME: name } };
}

function surroundings(catalogue: Catalogue) {
  const declare = (VAR: string, value: BlockJson) => ({
    ...holding("variable_declare", "VALUE", value),
    fields: { VAR },
  });
  const thing = { type: "code_statement", fields: { CODE: "class Thing { name() { return 1 } }" } };
  const objects =
    catalogue.kind.dialect === "cpp" ? [] : [thing, declare("data", catalogue.fresh("object"))];
  return [
    newEnum("State", ["Choice"], catalogue),
    holding(
      "on_start",
      "DO",
      declare("item", numberBlock(0)),
      declare("list", catalogue.fresh("list", { count: 2 })),
      ...objects,
    ),
    {
      ...newFunction("doSomething", [], catalogue),
      inputs: { DO: { block: catalogue.fresh("return", { extra: true }) } },
    },
  ];
}

/** Checks the samples as one program, and gives the types of those that don't come back. */
function lostAmong(samples: BlockJson[], catalogue: Catalogue) {
  const { environment } = catalogue;
  // Each sample makes its own objects, as it would in a program of its own.
  samples.forEach((sample, i) => {
    for (const { fields } of allBlocks([sample]).filter(({ type }) => type === "variable_get")) {
      if (!["item", "list", "data", "Thing"].includes(fields!.VAR)) fields!.VAR += i;
    }
  });
  const hats = samples.map((sample, i) =>
    housed(Object.assign(sample, { id: `${i}` }), `holder${i}`, catalogue),
  );
  const { source, spans, problems } = generateSource(
    workspace(...surroundings(catalogue), ...hats),
    environment,
  );
  assert.deepEqual(problems, []);
  const checked = checkProgram(source, environment);
  const errors = checked.problems.filter(({ severity }) => severity === "error");
  assert.deepEqual(
    errors.map(
      ({ place, message }) => `${source.split("\n")[place!.line - 1]}: ${inEnglish(message)}`,
    ),
    [],
  );
  const back = toBlocks(checked);
  assert.equal(generateSource(back.blocks, environment).source, source);
  const found = new Set(
    allBlocks(stacksIn(back.blocks)).map(({ id, type }) => `${type} ${back.spans[id!]?.start}`),
  );
  return samples
    .filter(({ id, type }) => !found.has(`${type} ${spans[id!]?.start}`))
    .map(({ type }) => type);
}

for (const kind of deviceKinds) {
  describe(`the blocks of ${kind.id}`, () => {
    const catalogue = catalogueFor(environmentOf({ device: kind.id }));
    const usable = catalogue.types.filter((type) => !catalogue.declarationOf(type)?.refusal);

    it("each generate code that passes the checker and turns back into that block", () => {
      const types = usable.filter(
        (type) => type !== "on_start" && !(kind.dialect === "cpp" && NOT_IN_CPP.test(type)),
      );
      // A picture is one only where a call asks for it, which the calls' own blocks cover.
      const samples = types
        .filter((type) => type !== "picture")
        .map((type) => sampleOf(type, catalogue));
      assert.deepEqual(lostAmong(samples, catalogue), []);
    });

    it("each do so too with every argument, with the fewest, and with a handler that names nothing", () => {
      const samples = usable.flatMap((type) => {
        const declaration = catalogue.declarationOf(type);
        if (!declaration || !isCallable(declaration)) return [];
        const { least, usual, most = usual + 2 } = argumentCounts(declaration);
        const counts = [...new Set([least, most])].filter((count) => count !== usual);
        const isTold = declaration.params?.some(({ handler }) => handler?.length);
        const states = [...counts.map((count) => ({ count })), ...(isTold ? [{ params: 0 }] : [])];
        return states.map((state) => catalogue.fresh(type, state));
      });
      assert.deepEqual(lostAmong(samples, catalogue), []);
    });

    it("each show all their parts, in both languages", () => {
      for (const type of catalogue.types) {
        const layout = catalogue.layoutOf(type);
        const parts = Object.keys(layout.parts).filter((name) => layout.parts[name]);
        for (const language of ["en", "de"] as const) {
          const shown = itemsOf(layout, speakers[language].say).flatMap((item) =>
            "name" in item ? item.name : [],
          );
          assert.deepEqual(shown.sort(), parts.sort(), `${type} in ${language}`);
        }
      }
    });

    it("are all that its toolbox offers", () => {
      const offered = drawersOf(catalogue).flatMap(({ blocks, more }) => [...blocks, ...more]);
      assert.deepEqual(
        allBlocks(offered).filter(({ type }) => !usable.includes(type)),
        [],
      );
    });
  });
}
