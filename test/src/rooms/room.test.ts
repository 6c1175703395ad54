import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as keys from "../../../src/rooms/keys";
import { INBOXES, roomLimits, ROOMS } from "../../../src/rooms/protocol";
import { openRoom, Room } from "../../../src/rooms/room";
import { addressOf, embeddedBroker, listener, mosquitto } from "../../support/brokers";
import { eventually } from "../../support/eventually";

const wave = (n) => `1 7 -75 ${n.toString(16).padStart(4, "0")}`;
const work = { pupil: keys.randomId(), name: "Zoë 点", link: "#project=secret-work" };

async function started(t, start) {
  const broker = await start();
  t.after(() => broker.stop());
  return broker;
}

async function join(t, broker, admission) {
  const [heard, handIns] = [[], []];
  const room = new Room(addressOf(broker), admission, {
    changed() {},
    heard: (each) => heard.push(each),
    handedIn: async (each) => void handIns.push(each),
  });
  t.after(() => room.leave());
  await eventually(() => assert.equal(room.state, "connected"));
  return { room, heard, handIns };
}

async function classOfThree(t, broker) {
  const opened = openRoom();
  const { code } = opened;
  const all = await Promise.all([opened, { code }, { code }].map((each) => join(t, broker, each)));
  await eventually(() => all.forEach(({ room }) => assert.equal(room.size, 3)));
  return all;
}

describe("a room's code", () => {
  it("is read as a child types it", () => {
    for (const typed of [
      "k7qm 2xpd 901w",
      " K7QM–2XPD–9OlW\r\n",
      "Ｋ7qm2xpd9oIw",
      "\uFEFFK7QM2XPD901W",
    ]) {
      assert.equal(keys.readCode(typed), "K7QM-2XPD-901W");
    }
    for (const typed of ["", "K7QM-2XPD", "K7QM-2XPD-901W-1", "K7QM/2XPD/+#1W"]) {
      assert.throws(() => keys.readCode(typed), /12 letters and digits/);
    }
  });

  it("is new each time, and the same again for the teacher's key", () => {
    const rooms = Array.from({ length: 40 }, () => openRoom());
    assert.equal(new Set(rooms.map(({ code }) => keys.readCode(code))).size, 40);
    assert.equal(new Set(rooms.map(({ code }) => code).join("")).size, 33);
    assert.equal(openRoom(rooms[0].teacherKey).code, rooms[0].code);
  });
});

for (const start of [embeddedBroker, mosquitto]) {
  describe(`a room on ${start.name}`, { concurrency: true }, () => {
    it("carries packets to the others in it, in order, and to no other room", async (t) => {
      const broker = await started(t, start);
      const [a, b, c] = await classOfThree(t, broker);
      const stranger = await join(t, broker, openRoom());
      const waves = Array.from({ length: 50 }, (_, n) => wave(n));
      for (const each of waves) a.room.send([each]);
      await eventually(() => assert.deepEqual([b.heard, c.heard], [waves, waves]));
      await c.room.leave();
      await eventually(() => assert.equal(a.room.size, 2));
      assert.deepEqual([a.heard, stranger.heard, stranger.room.size], [[], [], 1]);
    });

    it("delivers, once, what was sent while the broker was down", async (t) => {
      const broker = await started(t, start);
      const [a, b, c] = await classOfThree(t, broker);
      a.room.send([wave(1)]);
      await eventually(() => assert.equal(b.heard.length, 1));
      await broker.stop();
      await eventually(() => assert.equal(a.room.state, "down"));
      a.room.send([wave(2), wave(3)]);
      b.room.send([wave(9)]);
      await broker.start();
      await eventually(() => assert.equal(a.room.state, "connected"));
      a.room.send([wave(4)]);
      await eventually(() => {
        assert.deepEqual([a.heard, b.heard], [[wave(9)], [1, 2, 3, 4].map(wave)]);
        assert.deepEqual(c.heard.toSorted(), [1, 2, 3, 4, 9].map(wave));
      });
    });

    it("takes the largest hand-in to the teacher alone", async (t) => {
      const [teacher, pupil, other] = await classOfThree(t, await started(t, start));
      const link = "x".repeat(roomLimits.handInBytes);
      await pupil.room.handIn({ ...work, link });
      assert.deepEqual([teacher.handIns[0].name, teacher.handIns[0].link], [work.name, link]);
      assert.deepEqual(other.handIns, []);
      await assert.rejects(pupil.room.handIn({ ...work, link: `${link}x` }), /limit is 200 KB/);
    });
  });
}

describe("a room", { concurrency: true }, () => {
  it("shows a broker that lets anyone listen neither its code nor its contents", async (t) => {
    const broker = await started(t, mosquitto);
    const all = await listener(broker.url, ["#"]);
    const inbox = [];
    all.client.on("message", (topic, payload) => topic.startsWith(INBOXES) && inbox.push(payload));
    const [teacher, pupil] = await classOfThree(t, broker);
    pupil.room.send([wave(1)]);
    await pupil.room.handIn(work);
    await eventually(() => assert.equal(inbox.length, 1));
    const { code, teacherKey } = teacher.room.admission;
    for (const secret of [code, wave(1), work.link]) {
      assert.ok(!all.heard.some(({ topic, text }) => (topic + text).includes(secret)));
    }
    assert.equal(keys.unseal(keys.roomKeyOf(code), inbox[0]), undefined);
    assert.equal(keys.unsealAsTeacher(keys.newTeacherKey(), inbox[0]), undefined);
    assert.equal(keys.unsealAsTeacher(teacherKey, inbox[0]).link, work.link);
  });

  it("ignores nonsense, and a pupil who claims to be the teacher", async (t) => {
    const broker = await started(t, embeddedBroker);
    const [teacher, pupil] = await classOfThree(t, broker);
    const { code } = teacher.room.admission;
    const { client } = await listener(broker.url);
    const [topic, from] = [ROOMS + keys.roomIdOf(code), keys.randomId()];
    const say = (note) => client.publish(topic, Buffer.from(keys.seal(keys.roomKeyOf(code), note)));
    client.publish(topic, "not sealed");
    client.publish(INBOXES + keys.cardOf(teacher.room.admission.teacherKey).inbox, "short");
    say(null);
    say({ type: "here", from, sent: 0, isNew: false, card: keys.cardOf(keys.newTeacherKey()) });
    say({ type: "radio", from, first: 0, oldest: 0, waves: ["reset"] });
    say({ type: "radio", from, first: 0, oldest: 0, waves: [wave(5)] });
    await eventually(() => assert.deepEqual(pupil.heard, [wave(5)]));
    await pupil.room.handIn(work);
    assert.equal(teacher.handIns.length, 1);
  });

  it("gives a newcomer none of the past, and counts what is past the rate", async (t) => {
    const broker = await started(t, embeddedBroker);
    const [a, b] = await classOfThree(t, broker);
    a.room.send(Array.from({ length: roomLimits.sentPerSecond + 7 }, (_, n) => wave(n)));
    await eventually(() => assert.equal(b.heard.length, roomLimits.sentPerSecond));
    assert.equal(a.room.lost, 7);
    const late = await join(t, broker, { code: a.room.admission.code });
    await eventually(() => assert.equal(late.room.size, 4));
    b.room.send([wave(999)]);
    await eventually(() => assert.deepEqual(late.heard, [wave(999)]));
  });

  it("says so when no teacher takes a hand-in", async (t) => {
    const { room } = await join(t, await started(t, embeddedBroker), { code: openRoom().code });
    await assert.rejects(room.handIn(work, 100), /didn't answer/);
  });
});
