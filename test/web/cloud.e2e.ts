import assert from "node:assert/strict";
import { it } from "node:test";
import { projectOf } from "../../src/project/project-file";
import { listener, mosquitto } from "../support/brokers";
import { GOAL, placeOf, wayThrough } from "../support/maze";
import {
  button,
  device,
  eventually,
  FRESH,
  insecureUrl,
  openExample,
  openPage,
  openProject,
  projectOn,
  running,
} from "../support/page";

const display = (page) =>
  device(page, "1")
    .locator("[data-led]")
    .evaluateAll((all) => all.map((led) => led.dataset.colour));

it("solves a maze, and plots and sends the goal", async (t) => {
  const page = await openExample("marble-maze");
  await button(page, "Cloud").click();
  await button(page, "Connect to a broker…").click();
  const { client, heard } = await listener(await page.getByLabel("Address").inputValue(), [
    "iot-2/#",
  ]);
  t.after(() => client.end());
  await button(page, "Connect").click();
  await page.locator(".line-state[data-state=connected]").waitFor();

  const colours = await display(page);
  const goal = placeOf(colours, GOAL);
  for (const step of wayThrough(colours))
    await button(page, `Joystick ${step.toLowerCase()}`).click();
  await eventually(() => assert.equal(heard.length, 1));
  assert.deepEqual(JSON.parse(heard[0].text), { d: goal });
  assert.equal(await page.locator(".cloud-event code").first().textContent(), JSON.stringify(goal));
  assert.equal(await page.locator(".cloud-plot").count(), 2);
});

it("says that the tablet can't tilt the board over plain HTTP", async () => {
  const plain = await running(
    await openPage(`${insecureUrl}?play#example=marble-maze`, { hasTouch: true }),
  );
  await button(plain, "Tilt the tablet").click();
  await plain.getByText("only a secure page").waitFor();
});

it("connects a stranger's project only when asked, saves no password, and outlasts its broker", async (t) => {
  const broker = await mosquitto();
  t.after(broker.stop);
  const source = `cloud.onCommand("say", function (data) { cloud.publish("said", data) })
    sense.forever(function () { cloud.publish("tick"); sense.pause(300) })`;
  const first = await listener(broker.url, ["iot-2/evt/#"]);
  const page = await openProject(
    {
      ...projectOf("Theirs", "sensehat", source),
      broker: broker.url,
    },
    FRESH,
  );
  await button(page, "Cloud").click();
  await page.getByText("Nothing is sent until you connect").waitFor();
  await page.locator(".cloud-event").nth(2).waitFor();
  assert.deepEqual(first.heard, []);

  await button(page, "Connect to a broker…").click();
  await page
    .getByLabel("Address")
    .fill(`${broker.url.replace("//", "//ann:sesame@")}?token=sesame`);
  await button(page, "Connect").click();
  await eventually(() => assert.notEqual(first.heard.length, 0));
  assert.doesNotMatch(JSON.stringify(await projectOn(page)) + (await page.content()), /sesame/);

  await broker.stop();
  await page.getByText("The broker can't be reached").waitFor();
  await broker.start();
  await page.locator(".line-state[data-state=connected]").waitFor();
  const { client, heard } = await listener(broker.url, ["iot-2/evt/said/#"]);
  client.publish("iot-2/cmd/say/fmt/json", "<i>hi</i>");
  await eventually(() => assert.equal(heard[0].text, '{"d":"<i>hi</i>"}'));
  await page.locator(".cloud-event code", { hasText: "<i>hi</i>" }).first().waitFor();
});
