import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createBench } from "../../../../runtime/session";
import { run, serialOf } from "../../../support/bench";
import { warningsOf } from "../../../support/boards";

const LISTENER = `radio.onReceivedValue((name, value) => console.log(name + "=" + value))
  radio.onReceivedString((text) => console.log(text))
  radio.onReceivedNumber((number) => console.log(number))`;

const heard = (sender: string) => serialOf(run([sender, LISTENER]), "2");

describe("radio", () => {
  it("carries numbers, pairs and text in order, and never back to the sender", () => {
    const sender = `${LISTENER}\nradio.sendNumber(0.1); radio.sendValue("x", -7); radio.sendString("hi")`;
    const bench = run([sender, LISTENER]);
    assert.deepEqual([serialOf(bench, "1"), serialOf(bench, "2")], [[], ["0.1", "x=-7", "hi"]]);
  });

  it("cuts a name to 8 bytes, and warns on each call that does", () => {
    const bench = run([
      'radio.sendValue("playerOneX", 1)\nradio.sendValue("playerOneY", 2)',
      LISTENER,
    ]);
    assert.deepEqual(serialOf(bench, "2"), ["playerOn=1", "playerOn=2"]);
    assert.deepEqual(
      [...bench.warnings.values()].map(({ place }) => place?.line),
      [1, 2],
    );
    assert.match(warningsOf(bench)[0], /“playerOneX” arrives as “playerOn”/);
    assert.equal(bench.messages.since()[1].cutFrom, "playerOneY");
  });

  it("cuts text to 19 characters, each of one byte", () => {
    const source = `radio.sendString("${"ä".repeat(20)}"); radio.sendValue("größer als", 1)`;
    assert.deepEqual(heard(source), ["ä".repeat(19), "größer a=1"]);
  });

  it("says that it cuts a buffer", () => {
    const bench = run([
      "radio.sendBuffer(Buffer.create(20))",
      "radio.onReceivedBuffer((b) => console.log(b.length))",
    ]);
    assert.deepEqual(serialOf(bench, "2"), ["19"]);
    assert.match(warningsOf(bench)[0], /first 19 of these 20 bytes/);
  });

  it("reaches only the sender's group, and a board that joins it later", () => {
    const sender = "radio.setGroup(4); input.onButtonPressed(Button.A, () => radio.sendNumber(1))";
    const mover = `radio.setGroup(9); input.onButtonPressed(Button.A, () => radio.setGroup(4))\n${LISTENER}`;
    const inputs = ["100 1 click A", "300 3 click A", "500 1 click A"];
    const [first, second] = run([sender, `radio.setGroup(4)\n${LISTENER}`, mover], {
      inputs,
    }).messages.since();
    assert.deepEqual([first.to, second.to], [["2"], ["2", "3"]]);
    assert.deepEqual(first.receptions![1], { device: "3", missed: "other-group" });
  });

  it("records the sending call and the handler, or that there was none", () => {
    const [message] = run([
      "\nradio.sendNumber(1)",
      LISTENER,
      "radio.onReceivedString(() => {})",
    ]).messages.since();
    const [taken, dropped] = message.receptions!;
    assert.deepEqual(
      [message.sender?.line, taken.handler?.line, dropped.missed],
      [2, 3, "no-handler"],
    );
  });

  it("loses the packets that a busy board has no room for", () => {
    const slow = "radio.onReceivedNumber((n) => { console.log(n); basic.pause(100) })";
    const bench = run(["for (let i = 0; i < 9; i++) radio.sendNumber(i)", slow]);
    assert.deepEqual(serialOf(bench, "2"), ["0", "1", "2", "3", "4", "5"]);
    assert.equal(bench.messages.since()[6].receptions![0].missed, "queue-full");
  });

  it("calls a packet lost only at a board that would have taken it", () => {
    const others = [LISTENER, `radio.setFrequencyBand(9)\n${LISTENER}`, "radio.off()", ""];
    const { plan } = run(["radio.sendNumber(1)", ...others], { for: 0 });
    const bench = createBench({ ...plan, faults: { radioLoss: 100 } });
    bench.runUntil(100);
    assert.deepEqual(
      bench.messages.since()[0].receptions!.map(({ missed }) => missed),
      ["lost", "other-group", "switched-off", "switched-off"],
    );
  });

  it("does not reach a board that is restarting", () => {
    const restarting = `${LISTENER}\npause(10); control.reset()`;
    const bench = run(["pause(15); radio.sendNumber(1)", restarting], { for: 25 });
    const [{ to, receptions }] = bench.messages.since();
    assert.deepEqual([to, receptions], [[], [{ device: "2", missed: "switched-off" }]]);
  });

  it("hears a room through a board that is switched off, and dark", () => {
    const [{ data }] = run("radio.sendNumber(7)").effects.since();
    const inputs = ["10 1 off", "20 1 reset", `30 1 radio ${data.wave}`];
    const bench = run([`led.plot(0, 0)\n${LISTENER}`, LISTENER], { inputs });
    assert.deepEqual([serialOf(bench, "1"), serialOf(bench, "2")], [[], ["7"]]);
    assert.deepEqual(bench.devices.get("1").leds(), bench.devices.get("2").leds());
  });

  it("tells the sender's time, serial number and strength", () => {
    const sender =
      "radio.setTransmitSerialNumber(true); radio.setTransmitPower(7); pause(50); radio.sendNumber(control.deviceSerialNumber())";
    const listener = `radio.onReceivedNumber((n) => console.log([
      radio.receivedPacket(RadioPacketProperty.Time),
      radio.receivedPacket(RadioPacketProperty.SerialNumber) - n,
      radio.receivedPacket(RadioPacketProperty.SignalStrength)].join()))`;
    assert.deepEqual(serialOf(run([sender, listener]), "2"), ["50,0,-55"]);
  });

  it("serves the calls of older programs", () => {
    const old =
      "radio.onDataPacketReceived(({ receivedString, receivedNumber }) => console.log(receivedString + receivedNumber))";
    assert.deepEqual(serialOf(run(['radio.sendValue("a", 2)', old]), "2"), ["a2"]);
  });
});
