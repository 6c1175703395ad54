import assert from "node:assert/strict";
import { it } from "node:test";
import { buildProgram } from "../../web/running/builds";
import { compiler, COMPILER_LOST } from "../../web/compiler/compiler";
import { service } from "../../web/compiler/service";

it("compiles the same source again only if the compiler never answered", async (t) => {
  const program = { id: "main", device: "microbit", source: "led.plot(0, 0)\n" };
  const { mock } = t.mock.method(compiler, "compile", async () => ({ problems: [COMPILER_LOST] }));
  const lost = await buildProgram(program, undefined, false);
  mock.mockImplementation(async (source) => service.compile(source));
  const built = await buildProgram(program, lost, false);
  assert.deepEqual([lost.current, built.current, built.problems], [false, true, []]);
  assert.equal(await buildProgram(program, built, false), built);
});
