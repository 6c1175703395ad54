import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { blockTypeOf } from "../../../blocks/catalogue/api";
import { catalogueFor } from "../../../blocks/catalogue/catalogue";
import { itemsOf } from "../../../blocks/catalogue/layout";
import { reducedDrawers } from "../../../blocks/catalogue/reduced-toolbox";
import { allBlocks, chain, storedStacks, workspaceOf } from "../../../blocks/catalogue/stored";
import { drawersOf, subjectOf } from "../../../blocks/catalogue/toolbox";
import { sortedOut } from "../../../blocks/catalogue/waiting-stacks";
import { BlockSearch } from "../../../blocks/toolbox/search/block-search";
import { toBlocks } from "../../../codegen/decompile/decompile";
import { callHelpAt, completionsAt } from "../../../codegen/frontend/assist";
import { checkProgram } from "../../../codegen/frontend/check";
import { generateSource } from "../../../codegen/generate/generate";
import { examplesFor } from "../../../codegen/help/examples";
import { runsOn } from "../../../codegen/makecode/needs";
import { drawerColour } from "../../../codegen/packages/drawer-colour";
import { environmentOf } from "../../../runtime/environment";
import { inEnglish, Speaker } from "../../../speech/speaker";
import { extensionsWith, ROVER_FILES } from "../../support/rover-package";

const device = "microbit";
const inGerman = new Speaker("de").say;

function extension(files: Record<string, string>) {
  // As a worker or a file gives it, with no two references to one object.
  const environment = environmentOf({ device }, JSON.parse(JSON.stringify(extensionsWith(files))));
  const catalogue = catalogueFor(environment);
  const drawers = drawersOf(catalogue);
  const { api } = environment.packages.at(-1);
  const offers = drawers
    .flatMap(({ blocks, more }) => [...blocks, ...more])
    .filter((offer) => api.includes(catalogue.declarationOf(subjectOf(offer, catalogue).type)));
  const read = ({ type, extraState, fields, inputs }, say = inEnglish) =>
    itemsOf(catalogue.layoutOf(type, extraState), say)
      .flatMap((item) => {
        const { part, name, choices } = item;
        const held = fields?.[name] ?? item.initial;
        if (part === "field")
          return choices ? say(choices.find((c) => c.value === held).label) : held;
        if (part !== "value") return { label: item.text, row: "/", button: item.icon }[part] ?? [];
        return `(${read(inputs[name].block ?? inputs[name].shadow, say)})`;
      })
      .join(" ");
  const sourceOf = (blocks) => {
    const shapeOf = ({ type }) => catalogue.layoutOf(type).shape;
    const steps = structuredClone(blocks)
      .filter((each) => shapeOf(each) !== "hat")
      .map((block, i) =>
        shapeOf(block) === "value"
          ? { type: "variable_set", fields: { VAR: `v${i}` }, inputs: { VALUE: { block } } }
          : block,
      );
    const start = { type: "on_start", inputs: { DO: { block: chain(steps) } } };
    const hats = blocks.filter((each) => shapeOf(each) === "hat");
    return generateSource(workspaceOf([start, ...hats]), environment).source;
  };
  const check = (source: string) => {
    const checked = checkProgram(source, environment);
    const errors = checked.problems.filter(({ severity }) => severity === "error");
    assert.deepEqual(
      errors.map(({ message }) => inEnglish(message)),
      [],
      source,
    );
    return checked;
  };
  const drawer = (id: string) => drawers.find(({ category }) => category.id === id);
  const listing = (id: string, say = inEnglish) => {
    const { blocks, headings } = drawer(id);
    return blocks.map(
      (each) => `${headings.has(each) ? say(headings.get(each)) : ""}: ${read(each, say)}`,
    );
  };
  const assertRoundTrip = (blocks) => {
    const source = sourceOf(blocks);
    const back = toBlocks(check(source)).blocks;
    const types = allBlocks(storedStacks(back)).map(({ type }) => type);
    const lost = allBlocks(blocks).filter(({ type }) => !types.includes(type));
    assert.deepEqual(lost, []);
    assert.equal(generateSource(back, environment).source, source);
  };
  return {
    environment,
    catalogue,
    drawers,
    api,
    offers,
    read,
    sourceOf,
    check,
    drawer,
    listing,
    assertRoundTrip,
  };
}

const rover = extension(ROVER_FILES);

describe("an extension's drawer", () => {
  it("has its colour, icon and weight, and its parts after it", () => {
    const ids = rover.drawers.map(({ category }) => category.id);
    assert.deepEqual(ids.slice(ids.indexOf("players"), ids.indexOf("loops")), [
      "players",
      "rover",
      "rover/Lamps",
      "rover/Arm",
    ]);
    const { colour, icon } = rover.drawer("rover").category;
    assert.deepEqual([colour, icon], [drawerColour("#5b99a5"), "\uf1b9"]);
    assert.equal(rover.catalogue.layoutOf("call:rover.glow").category.colour, "#800080");
    assert.equal(drawerColour("#00F"), "#0000ff");
  });

  it("has its groups in their order, with defaults and pickers in the blocks", () => {
    assert.deepEqual(rover.listing("rover"), [
      "Drive: turn (left) at (40) % plus",
      "Sense: far",
      "Sense: when (left) bumps at force",
      "Other blocks: shout (message1)",
      "Other blocks: init wheels size (0) has chains (false)",
    ]);
    assert.deepEqual(rover.listing("rover/Lamps"), [
      ": paint (0xff0000) on (right)",
      ": mix (0) (7)",
      ": glow (mix (0) (7)) (红)",
    ]);
    assert.deepEqual(rover.listing("rover/Arm"), [
      ": bend (shoulder) to (90)",
      ": (crate) mass",
      ": set (crate) width to (0)",
      ": change (crate) width by (1)",
      ": set half to (half of (crate))",
      ": set crate to (new crate)",
    ]);
  });

  it("may be one of the device's", () => {
    assert.ok(rover.listing("board-radio").includes("Rovers: beam (hi there)"));
  });

  it("stays in a lesson that offers only a block of one of its parts", () => {
    const drawers = reducedDrawers(rover.catalogue, ["call:rover.mix"]);
    assert.deepEqual(
      drawers.map(({ category }) => category.id),
      ["rover", "rover/Lamps"],
    );
  });

  it("is covered by the search", () => {
    const search = new BlockSearch(rover.catalogue, rover.drawers, {
      variable: [],
      choices: [],
      function: [],
    });
    assert.equal(search.find("bend")[0].block.type, "method:rover.Joint.bend");
  });
});

describe("an extension's block", () => {
  it("shows its optional part, with that part's words, at one press", () => {
    const pressed = (state, button) =>
      rover.catalogue.layoutOf("call:rover.turn", state).parts[button].state;
    const shown = (state) => rover.read(rover.catalogue.fresh("call:rover.turn", state));
    const open = pressed({}, "MORE");
    assert.equal(shown(open), "turn (left) at (40) % for (500) ms and brake (false) minus");
    assert.equal(shown({ count: 3 }), "turn (left) at (40) % for (500) ms minus plus");
    assert.equal(shown(pressed(open, "FEWER")), shown({}));
  });

  it("has a row for each value if it asks for that, or for each segment if it has many", () => {
    const { offers, read } = extension({
      "a.ts": `namespace a {
        //% block="box %w by %h cm" blockExternalInputs=true
        export function box(w: number, h: number) {}
        //% block="line|from %a %b|to %c %d"
        export function line(a: number, b: number, c: number, d: number) {}
        //% block="line|from %a %b|to %c %d" inlineInputMode=inline
        export function flat(a: number, b: number, c: number, d: number) {}
      }`,
    });
    assert.deepEqual(
      offers.map((each) => read(each)),
      ["box (0) / by (0) cm", "line from (0) (0) / to (0) (0)", "line from (0) (0) to (0) (0)"],
    );
  });

  it("goes to text and back, whether it is in the toolbox or not", () => {
    const hidden = rover.api.filter(({ block }) => block?.listing === "hidden");
    assert.ok(hidden.some(({ name }) => name === "rover.retire"));
    rover.assertRoundTrip([
      ...rover.offers,
      ...hidden.map((each) => rover.catalogue.fresh(blockTypeOf(each))),
    ]);
  });

  it("has an example that compiles, and sets its part up", () => {
    const types = [
      "call:rover.turn",
      "method:rover.Joint.bend",
      "change:rover.Crate.width",
      "member:Word",
    ];
    const sources = types.map((type) => examplesFor({ type }, rover.catalogue).at(-1).source);
    sources.forEach(rover.check);
    assert.match(sources[1], /rover\.shoulder\.bend\(90\)/);
    assert.match(sources[2], /crate\.width \+= 3/);
    assert.match(sources[3], /^rover\.initWheels\(/m);
  });
});

describe("the rarer annotations", () => {
  const rare = extension({
    "a.ts": String.raw`
    //% block="Kiln" block.loc.de="Ofen" icon="icons/kiln.svg"
    namespace kiln {
      //% block="heat to $degrees" block.loc.de="auf $degrees heizen" jsdoc.loc.de="Heizt."
      //% degrees.fieldEditor=numberdropdown degrees.fieldOptions.data='[["warm", 40], ["hot", 900]]'
      export function heat(degrees: number) {}
      //% block="label $name" name.fieldEditor=autocomplete name.fieldOptions.key=pots
      export function label(name: string) {}
      //% blockId=kiln_glaze block="$glaze" shim=TD_ID constantShim blockHidden=1
      export function _glaze(glaze: number) { return glaze }
      //% block="matt" blockIdentity=kiln._glaze
      export const MATT = 1
      //% block="shiny" blockIdentity=kiln._glaze
      export const SHINY = 2
      //% block="dip in $glaze" glaze.shadow=kiln_glaze glaze.defl=kiln.SHINY
      export function dip(glaze: number) {}
      //% block="listen" needsWhat=input.onSound
      export function listen() {}
    }`,
  });
  const call = (name: string) => rare.catalogue.api.find("function", `kiln.${name}`);

  it("offer numbers by name, and texts by a key", () => {
    const { presets } = call("heat").params[0].control;
    assert.deepEqual(
      presets.map(({ label, value }) => `${inEnglish(label)} ${value}`),
      ["warm 40", "hot 900"],
    );
    assert.deepEqual(call("label").params[0].control, { kind: "suggestions", key: "pots" });
  });

  it("put the constants of one identity in one dropdown", () => {
    const { choices } = rare.catalogue.layoutOf("get:kiln.SHINY").parts.WHICH;
    assert.deepEqual(
      choices.map(({ label }) => inEnglish(label)),
      ["matt", "shiny"],
    );
    assert.match(rare.sourceOf(rare.offers), /kiln\.dip\(kiln\.SHINY\)/);
    rare.assertRoundTrip(rare.offers);
  });

  it("translate in place", () => {
    const said = [rare.drawer("kiln").category.name, call("heat").help].map((each) =>
      inGerman(each),
    );
    assert.deepEqual(
      [...said, rare.listing("kiln", inGerman)[0]],
      ["Ofen", "Heizt.", ": auf (0) heizen"],
    );
  });

  it("tie a call to the boards that another works on", () => {
    assert.match(inEnglish(call("listen").help), /Needs a micro:bit V2/);
    assert.equal(runsOn(rare.check("kiln.listen()"), "v1"), false);
    assert.equal(runsOn(rare.check("kiln.heat(1)"), "v1"), true);
  });

  it("leave a drawer our own icon for one that is no single sign", () => {
    assert.equal(rare.drawer("kiln").category.icon, undefined);
  });
});

it("an extension is read the same with a byte-order mark and Windows' line ends", () => {
  const saved = Object.entries(ROVER_FILES).map(([name, text]) => [
    name,
    `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  ]);
  assert.deepEqual(extension(Object.fromEntries(saved)).api, rover.api);
});

describe("blocks that make no code, once their package is edited", () => {
  const { catalogue, read } = extension({
    "a.ts": `namespace a {
      export function step() { return 1 }
      export function size() {}
      export function move(far: number) {}
    }`,
  });
  const number = (NUM: string) => ({ type: "number", fields: { NUM } });
  const moving = (inputs) => ({ type: "call:a.move", inputs });
  const after = (...stacks) => storedStacks(sortedOut(workspaceOf(stacks), catalogue));

  it("stay in their stack though they now give a value", () => {
    const [stack] = after(chain([{ type: "call:a.step" }, { type: "call:a.size" }]));
    assert.deepEqual(
      [stack.extraState, stack.next.block.type],
      [{ statement: true }, "call:a.size"],
    );
  });

  it("lie by themselves if they give no value any more, or their input is gone", () => {
    const stacks = after(
      moving({ far: { block: { type: "call:a.size" } }, fast: { block: number("7") } }),
    );
    assert.deepEqual(
      stacks.map((each) => read(each)),
      ["a.move far (0)", "a.size", "7"],
    );
  });

  it("keep a value whose parameter is renamed", () => {
    assert.equal(read(after(moving({ distance: { shadow: number("5") } }))[0]), "a.move far (5)");
  });

  it("are not joined by copies of those that the text brings back", () => {
    const live = moving({ far: { block: { type: "call:a.size" } } });
    const DO = { block: chain([live, { ...structuredClone(live), enabled: false }]) };
    assert.deepEqual(
      after({ type: "on_start", inputs: { DO } }).map(({ type }) => type),
      ["on_start", "call:a.size"],
    );
  });

  it("get fresh values in place of damaged ones", () => {
    for (const inputs of [5, null, { far: null }])
      assert.equal(read(after(moving(inputs))[0]), "a.move far (0)");
  });

  it("are left as they are while they fit", () => {
    const workspace = workspaceOf(rover.offers);
    assert.equal(sortedOut(workspace, rover.catalogue), workspace);
  });
});

describe("an enum that each program declares for itself", () => {
  const shout = (MEMBER: string) => ({
    type: "call:rover.shout",
    inputs: { word: { shadow: { type: "member:Word", fields: { MEMBER } } } },
  });

  it("gets the members that the blocks name, numbered as in MakeCode", () => {
    const source = rover.sourceOf([shout("message1"), shout("go on!"), shout("message1")]);
    assert.match(
      source,
      /^enum Word \{ message1 = 49434, go_on = \d+ \}\nrover.shout\(Word.message1\)/,
    );
  });

  it("gets no block for a declaration that the user didn't write", () => {
    const DO = { block: shout("go") };
    const before = workspaceOf([{ type: "on_start", inputs: { DO } }]);
    const { blocks } = toBlocks(rover.check(rover.sourceOf([shout("go")])), before);
    assert.deepEqual(
      storedStacks(blocks).map(({ type }) => type),
      ["on_start"],
    );
  });

  it("is added to where the program has declared it", () => {
    const { blocks } = toBlocks(rover.check("enum Word { a = 5 }\nrover.shout(Word.a)\n"));
    storedStacks(blocks)[1].inputs.DO.block.next = { block: shout("message1") };
    const { source } = generateSource(blocks, rover.environment);
    assert.match(source, /enum Word \{ a = 5 \}\s+enum Word \{ message1 = 49434 \}/);
    rover.check(source);
  });
});

describe("an extension's translations", () => {
  it("word its drawers, groups, blocks and choices, with the gaps in any order", () => {
    assert.equal(inGerman(rover.drawer("rover").category.name), "Wagen");
    assert.equal(inGerman(rover.drawer("rover/Lamps").category.name), "Lampen");
    assert.equal(rover.listing("rover", inGerman)[0], "Fahren: mit (40) % Rad (links) drehen plus");
    assert.equal(rover.listing("rover/Arm", inGerman)[0], ": bend (Schulter) to (90)");
    assert.equal(rover.listing("rover/Lamps", inGerman)[1], ": mische (0) und (7)");
  });

  it("are passed over where they have lost a gap, or are empty", () => {
    assert.equal(rover.listing("rover/Lamps", inGerman)[0], ": paint (0xff0000) on (right)");
    assert.deepEqual(rover.listing("rover", new Speaker("fr").say), rover.listing("rover"));
  });

  it("reach the help for a call and for its parameters", () => {
    const found = callHelpAt({ device, source: "rover.turn(1, ", offset: 14 }, rover.environment);
    assert.equal(inGerman(found.help), "Dreht ein Rad.");
    assert.deepEqual(
      [inEnglish, inGerman].map((say) => say(found.paramHelp[found.activeParam])),
      ["how fast", "wie schnell"],
    );
  });
});

describe("completion", () => {
  it("fills in the defaults, and leaves out what is deprecated", () => {
    const offered = completionsAt({ device, source: "rover.", offset: 6 }, rover.environment);
    const named = (name: string) => offered.find((each) => each.name === name);
    assert.equal(named("paint").snippet, "paint(${1:Side.Right}, ${2:0xff0000})");
    assert.equal(named("retire"), undefined);
  });

  it("works inside a package's file, on its text as it is being typed", () => {
    const source = "namespace rover { let _secret = 1\n_s }";
    const cursor = { device, source, offset: source.length - 2, file: "toy/rover.ts" };
    assert.ok(completionsAt(cursor, rover.environment).some(({ name }) => name === "_secret"));
  });
});

describe("careless or hostile annotations", () => {
  const odd = extension({
    "a.ts": String.raw`
    enum Odd {
      //% block="%{BKY_DELETE_BLOCK}"
      A,
      "b); evil(",
    }
    //% block="%{BKY_UNDO}" icon="<img src=x>" color="url(x)" groups=[oops
    namespace constructor {
      enum Inner { Low = 4, High }
      export class Pen {
        //% block="ink %amount"
        ink(amount: number) {}
      }
      //% block="one %a too %b many %c" wieght=3 blockGap
      export function extra(a: number) {}
      //% block="**only** $b $b" a.min=5 a.max=9 b.min=9 b.max=x
      export function lacking(a: number, b: number) {}
      //% block="$n $t $e $b $list $inner" inlineInputMode=inline n.defl="1); evil(2" t.defl='"); evil("'
      //% e.defl=Odd.Nope b.defl=maybe list.defl="[evil()]" inner.shadow=no_such_block
      export function values(n: number, t: string, e: Odd, b: boolean, list: number[], inner: Inner) {}
      //% block="{DO} %DO %MORE %g %x"
      export function clash(DO: number, MORE: number, größe: number, __proto__: number) {}
      //% blockId=ring block="ring %n=ring"
      export function ring(n: number) { return n }
    }`,
  });

  it("still give usable blocks", () => {
    assert.deepEqual(odd.offers.map((each) => odd.read(each)).slice(0, -1), [
      "(pen) ink (0)",
      "one (0) too many",
      "only (0) a (5)",
      "(1) (); evil() (% {BKY_DELETE_BLOCK}) (false) (list of (0) (1) minus plus) (4)",
      "(DO) (0) (0) (0) (0)",
    ]);
    odd.assertRoundTrip(odd.offers);
  });

  it("stay out of the code, the styles and Blockly's messages", () => {
    assert.match(
      odd.sourceOf([odd.offers[3]]),
      /values\(1, "\); evil\(", Odd.A, false, \[0, 1\], 4\)/,
    );
    const { name, colour, icon, id } = odd.drawers.find(({ blocks }) =>
      blocks.includes(odd.offers[0]),
    ).category;
    assert.deepEqual([inEnglish(name), colour, icon], ["% {BKY_UNDO}", drawerColour(), undefined]);
    assert.ok(!(id in {}));
    assert.equal(odd.catalogue.api.find("enum", "Odd").members.length, 1);
  });

  it("leave a block of the same type in another program as it is", () => {
    const other = extension({
      "a.ts": `namespace rover {\n//% block="spin $n"\nexport function turn(n: string) {} }`,
    });
    assert.equal(other.read(other.offers[0]), "spin ()");
    assert.equal(
      rover.read(rover.catalogue.fresh("call:rover.turn")),
      "turn (left) at (40) % plus",
    );
  });
});
