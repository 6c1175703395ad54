// Delay and loss in rooms. The broker is `glowbench serve` in a process of its own, and the clients,
// the page's own `Room` class, all share this one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../src/node/package-root";
import { readBrokerAddress, WEB_SCHEMES, type BrokerAddress } from "../../src/cloud/address";
import { openRoom, Room } from "../../src/rooms/room";
import { figure, median, type Figure } from "./figures";

const CLASS_SIZE = 30;
/** Each client sends one packet a second. A game of pong sends one in five. */
const SECONDS = 15;
const SETTLING_MS = 2000;
const JOINING_MS = 60_000;

/** As long as a board's packet, and all of it the time at which it was sent. */
function stamped(): string {
  return `1 7 -75 ${Math.round(performance.now() * 1000)
    .toString(16)
    .padStart(72, "0")}`;
}

function ageOf(wave: string): number {
  return performance.now() - parseInt(wave.split(" ")[3], 16) / 1000;
}

async function* measureRooms(broker: BrokerAddress, rooms: number): AsyncIterable<Figure> {
  const delays: number[] = [];
  const owner = {
    changed(): void {},
    heard: (wave: string): void => void delays.push(ageOf(wave)),
  };
  const clients = Array.from({ length: rooms }, () => openRoom().code).flatMap((code) =>
    Array.from({ length: CLASS_SIZE }, () => new Room(broker, { code }, owner)),
  );
  try {
    const deadline = performance.now() + JOINING_MS;
    while (clients.some((client) => client.size < CLASS_SIZE)) {
      if (performance.now() > deadline) throw new Error("Not every client got into its room.");
      await sleep(100);
    }
    await sleep(SETTLING_MS);
    const play = async (client: Room, index: number): Promise<void> => {
      await sleep((index / clients.length) * 1000);
      for (let second = 0; second < SECONDS; second++) {
        client.send([stamped()]);
        await sleep(1000);
      }
    };
    await Promise.all(clients.map(play));
    // Late is not lost.
    for (let before = -1; delays.length > before; await sleep(SETTLING_MS)) before = delays.length;
  } finally {
    await Promise.all(clients.map((client) => client.leave()));
  }
  const due = clients.length * (CLASS_SIZE - 1) * SECONDS;
  const what = `${clients.length} clients in ${rooms === 1 ? "one room" : `${rooms} rooms`}`;
  const slow = delays.toSorted((a, b) => a - b)[Math.floor(delays.length * 0.99)];
  yield figure(`${what}: median delay`, median(delays), "ms");
  yield figure(`${what}: 99th percentile of the delay`, slow, "ms");
  yield figure(
    `${what}: lost, of ${due.toLocaleString("en")} deliveries`,
    due - delays.length,
    "packets",
    { atMost: 0 },
  );
}

export async function* measure(): AsyncIterable<Figure> {
  const serve = [packagePath("dist/cli/glowbench.js"), "serve", "--port", "0", "--no-open"];
  const server = spawn(process.execPath, serve, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [host] = /127\.0\.0\.1:\d+/.exec(String(await once(server.stdout, "data")))!;
    const broker = readBrokerAddress(`ws://${host}/mqtt`, WEB_SCHEMES);
    for (const rooms of [1, 10]) yield* measureRooms(broker, rooms);
  } finally {
    server.kill();
  }
}
