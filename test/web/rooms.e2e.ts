import assert from "node:assert/strict";
import { it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { fromLinkHash, linkHashIn, toLinkHash } from "../../src/project/share-link";
import { embeddedBroker, mosquitto } from "../support/brokers";
import {
  button,
  chooseFromMenu,
  device,
  downloaded,
  eventually,
  openPage,
  running,
  seeLeds,
} from "../support/page";
import { enterRoom } from "../support/rooms";

const HAPPY = "...../.#.#./...../#...#/.###.";
const SAD = "...../.#.#./...../.###./#...#";
const pong = toLinkHash(loadExample("radio-pong"));

const onBench = (page, read, argument?) =>
  page.locator("workbench-screen").evaluate(read, argument);
const inRoom = (page) =>
  page.locator(".room-strip").getByText("Computers in the room: 2").waitFor();

/** Two profiles on an origin that the browser treats as insecure, each with one board. */
async function twoPlayers(pageUrl) {
  const pages = [];
  let code;
  for (let player = 0; player < 2; player++) {
    const page = await running(
      await openPage(pageUrl.replace("127.0.0.1", "classroom.test") + pong),
    );
    assert.equal(await page.evaluate(() => isSecureContext), false);
    code = await enterRoom(page, code);
    await button(page, "Keep board 1").click();
    await button(page, "Done").click();
    await onBench(page, ({ workbench }) => workbench.bench.setSpeed(4));
    pages.push(page);
  }
  await Promise.all(pages.map(inRoom));
  return pages;
}

/** The ball leaves the first board while the broker is down. It comes back, and is missed. */
async function playThroughRestart([first, second], broker) {
  const sent = () => onBench(first, ({ workbench }) => workbench.bench.run.messages.count);
  await broker.stop();
  await first.getByText("No line to the room").waitFor();
  await button(first, "Button B").click();
  await eventually(async () => assert.ok((await sent()) >= 2));
  await broker.start();
  await seeLeds(first, "1", SAD);
  await seeLeds(second, "1", HAPPY);
}

it("plays pong through the embedded broker and its restart, and rewinds it", async (t) => {
  const broker = await embeddedBroker();
  t.after(broker.stop);
  const [first, second] = await twoPlayers(broker.pageUrl);
  await playThroughRestart([first, second], broker);

  const heard = (page) =>
    onBench(page, ({ workbench }) =>
      workbench.bench.run.inputs.filter(({ action }) => action === "radio"),
    );
  const [before, [start]] = [await heard(first), await heard(second)];
  const rewind = ({ workbench }, time) => workbench.bench.seek(time);
  await onBench(second, rewind, start.time - 1);
  await eventually(async () => assert.deepEqual(await heard(second), []));
  await onBench(second, ({ workbench }) => workbench.bench.setPaused(false));
  await seeLeds(second, "1", HAPPY);
  assert.deepEqual(await heard(first), before, "the replay sent nothing again");
});

it("plays pong through Mosquitto and its restart, and hands the whole bench in there", async (t) => {
  const broker = await mosquitto();
  const server = await embeddedBroker({ roomBroker: broker.url });
  t.after(() => Promise.all([broker.stop(), server.stop()]));
  const [first, second] = await twoPlayers(server.pageUrl);
  await playThroughRestart([first, second], broker);

  await button(second, "Share").click();
  const link = await second.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const file = await downloaded(second, () => button(second, "Project file").click());
  for (const { devices } of [fromLinkHash(linkHashIn(link)), JSON.parse(file.bytes.toString())]) {
    assert.deepEqual(devices, fromLinkHash(pong).devices);
  }
  await second.keyboard.press("Escape");

  await button(second, "Room").first().click();
  await second.getByLabel("Your name").fill("Ben");
  await button(second, "Hand in").click();
  await second.getByText("Your teacher has it.").waitFor();
  await button(second, "Leave the room").click();
  await device(second, "2").waitFor();
  await chooseFromMenu(button(first.locator(".top-bar"), "More"), "Mark a class");
  await button(first, "Ben").click();
  await device(first, "2").waitFor();
});
