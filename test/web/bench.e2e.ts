import assert from "node:assert/strict";
import { it } from "node:test";
import {
  openPage,
  openSource,
  projectOn,
  replaceText,
  running,
  seeLeds,
  server,
} from "../support/page";
import { playPong } from "../support/pong";

it("plays pong from the home screen to both faces, and asks no other host for anything", async () => {
  const page = await openPage();
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.locator('a[href="#example=radio-pong"]').click();
  await playPong(await running(page));
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(server.url) && !/^(blob|data):/.test(url)),
    [],
  );
  assert.ok(!requests.some((url) => url.includes("monaco")));
});

it("comes back from a reload with a program that floods it, and runs the next", async () => {
  const flood = 'while (true) {\n    console.log("x")\n}\n';
  const page = await openSource(flood);
  await page.getByLabel("The project's name").fill("Flood");
  await page.waitForURL(/#my=/);
  await page.reload();
  assert.equal((await projectOn(await running(page))).programs[0].source, flood);
  await replaceText(page, "led.plot(3, 0)\n");
  await seeLeds(page, "1", "...#./...../...../...../.....");
});
