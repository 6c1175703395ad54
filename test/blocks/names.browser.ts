import { expect } from "@esm-bundle/chai";
import { block, blocksFor, choose, drop, errors, fromToolbox, open } from "../support/block-editor";
import { pressInDrawer, saved, settled, source, user } from "../support/block-editor";
import { variablesOffered } from "../support/block-editor";

const RADIO = "call:radio.onReceivedValue";

async function make(name: string) {
  user.answer = name;
  await pressInDrawer("Make a variable…");
}

async function rename(owner, field: string, name: string) {
  user.answer = name;
  await choose(owner, field, "Rename");
}

async function pressButton(owner, name: string) {
  owner.getField(name).showEditor();
  await settled();
}

describe("a parameter or a local", () => {
  it("can't be removed while it is used, and can once it isn't", async () => {
    const text = "function jump(height: number) {\n    basic.pause(height)\n}\n\njump(5)\n";
    await open(text);
    await pressButton(block("function_define"), "FEWER");
    expect(source()).to.equal(text);
    expect(user.told[0]).to.include("“height” is still used");
    block("variable_get").dispose();
    await pressButton(block("function_define"), "FEWER");
    expect(source()).to.match(/function jump\(\)[^]*\njump\(\)/);
  });

  it("doesn't become a global when its block is deleted, even after a reload", async () => {
    await open("for (let i = 0; i <= 4; i++) {\n    i += 1\n}\n");
    const change = block("variable_change");
    change.unplug();
    await settled();
    block("for_range").dispose();
    await open(saved());
    await drop(block("variable_change"), block("on_start"));
    expect([errors(), variablesOffered()]).to.eql([["There is nothing called “i” here."], []]);
    const loop = fromToolbox("for_range", { VAR: "i" });
    await drop(block("variable_change"), loop);
    await drop(loop, block("on_start"));
    expect(errors()).to.eql([]);
  });

  it("makes way for the user's variable, when its block is added", async () => {
    await open("let value = 7\n");
    const handler = fromToolbox(RADIO);
    await settled();
    await drop(fromToolbox("variable_change", { VAR: "value" }), handler);
    expect(source()).to.include("function (name, value2) {\n    value += 1");
    expect(user.told[0]).to.include("“value2”");
  });

  it("makes way when a plus adds it, or a loop is put round a use", async () => {
    await open("let value = 7\nlet index = 1\nfunction go() {\n    led.plot(value, index)\n}\n");
    await pressButton(block("function_define"), "MORE");
    await pressButton(block("function_define"), "MORE");
    const loop = fromToolbox("for_range");
    await drop(block("call:led.plot"), loop);
    await drop(loop, block("function_define"));
    expect(source()).to.match(
      /go\(value2: number, value3: number\)[^]*let index2 = 0[^]*plot\(value, index\)/,
    );
  });

  it("hides a variable as the text had it, until that variable is dropped inside", async () => {
    const text = `let value = 7\nradio.onReceivedValue(function (name, value) {\n    led.plot(value, 0)\n})\n`;
    await open(text);
    await drop(block("variable_get"), block("call:led.plot"), "y");
    expect(source()).to.include("(name, value) {\n    led.plot(0, value)");
    await drop(fromToolbox("variable_get", { VAR: "value" }), block("call:led.plot"), "x");
    expect(source()).to.include("(name, value2) {\n    led.plot(value, value2)");
  });

  it("makes way for the loop round it", async () => {
    await open("for (let index = 0; index <= 4; index++) {\n    led.plot(index, 0)\n}\n");
    const [outer, inner] = [block("for_range"), fromToolbox("for_range")];
    await settled();
    await drop(inner, outer);
    expect(source()).to.include("let index2 = 0");
  });

  it("keeps its name when its declaration is parked and put back", async () => {
    const text = "let score = 5\nscore += 1\nbasic.forever(function () {\n    score += 2\n})\n";
    await open(text);
    block("variable_set").unplug();
    await settled();
    await drop(block("variable_set"), block("on_start"));
    expect([source(), user.told]).to.eql([text, []]);
  });
});

describe("a variable that nothing uses", () => {
  it("is there after a reload and a text edit, and no other can take its name", async () => {
    await open("let score = 1\n");
    await make("my lives");
    expect(user.steps.size).to.equal(1);
    await open(blocksFor("let score = 2\n", saved()));
    expect(variablesOffered()).to.eql(["score", "my lives"]);
    await rename(block("variable_set"), "VAR", "my lives");
    expect([source(), user.told]).to.eql([
      "let score = 2\n",
      ["Something is called “my lives” already."],
    ]);
  });

  it("goes for good when the text that used it goes", async () => {
    await open("");
    await make("lives");
    await drop(fromToolbox("variable_set", { VAR: "lives" }), block("on_start"));
    await open(blocksFor("led.plot(0, 0)\n", saved()));
    expect(variablesOffered()).to.eql([]);
  });
});

describe("renaming", () => {
  it("reaches blocks that are turned off", async () => {
    await open("let score = 1\nscore += 2\n");
    block("variable_change").setDisabledReason(true, "MANUALLY_DISABLED");
    await rename(block("variable_set"), "VAR", "points");
    block("variable_change").setDisabledReason(false, "MANUALLY_DISABLED");
    expect(source()).to.equal("let points = 1\npoints += 2\n");
  });

  it("doesn't merge two choices of a set", async () => {
    const text = "enum State { On, Off }\n";
    await open(text);
    await rename(block("enum_member"), "NAME", "Off");
    expect(source()).to.equal(text);
  });
});

describe("“Delete variable”", () => {
  it("takes the blocks that use it along, as one step", async () => {
    await open("let list = [1]\nlet n = 2\nlist.push(n)\nn *= 3\nn += 1\nled.plot(n, list[0])\n");
    await choose(block("variable_change"), "VAR", "Delete variable");
    expect(source()).to.equal("let list = [1]\nlist.push(0)\nled.plot(0, list[0])\n");
    expect(user.steps.size).to.equal(1);
    await choose(block("variable_set"), "VAR", "Delete variable");
    expect([source(), variablesOffered()]).to.eql(["led.plot(0, 0)\n", []]);
  });

  it("is in the drawer, for one that has no block", async () => {
    await open("");
    await make("lives");
    await pressInDrawer("Delete a variable…");
    await open(saved());
    expect(variablesOffered()).to.eql([]);
  });
});
