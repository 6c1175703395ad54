// Whole packets, and the calls that older programs read the radio with.
import type { Declaration } from "../../../api/declaration";
import { blocksIn, classType, handler, param } from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { objectFrom } from "../../../language/objects";
import { allocate, newBuffer, sizes, boardText } from "../../../language/values";
import { words, type Words } from "../../../words";
import type { Board } from "../board";
import { textOfBytes } from "../bytes";
import { PACKET_BYTES, packetTypes, RadioPacket, SIGNAL_BYTES } from "../radio/packet";
import { radio } from "./categories";
import {
  alsoNamed,
  constant,
  fn,
  method,
  number,
  property,
  UNLISTED,
  type BoardApi,
  type BoardCall,
} from "./common";

const block = blocksIn(radio);

interface Part {
  readonly type: string;
  readonly help: Words;
  readonly read: (packet: RadioPacket | undefined) => unknown;
}

const parts = {
  Number: {
    type: "number",
    help: words("The packet's number."),
    read: (packet): unknown => packet?.number ?? 0,
  },
  String: {
    type: "string",
    help: words("The packet's text."),
    read: (packet): unknown => packet?.text ?? "",
  },
  Buffer: {
    type: "Buffer",
    help: words("The packet's bytes."),
    read: (packet): unknown => packet?.bytes ?? new Uint8Array(),
  },
  Time: {
    type: "number",
    help: words("The sender's running time."),
    read: (packet): unknown => packet?.time ?? 0,
  },
  Serial: {
    type: "number",
    help: words("The sender's serial number."),
    read: (packet): unknown => packet?.serial ?? 0,
  },
  SignalStrength: {
    type: "number",
    help: words("How strong the signal was, in dBm."),
    read: (packet): unknown => packet?.signal ?? 0,
  },
} satisfies Record<string, Part>;

/** The fields of a `radio.Packet`. */
const oldFields: readonly (readonly [string, Part])[] = [
  ["receivedNumber", parts.Number],
  ["receivedString", parts.String],
  ["receivedBuffer", parts.Buffer],
  ["time", parts.Time],
  ["serial", parts.Serial],
  ["signal", parts.SignalStrength],
];

function fetchNext(board: Board): RadioPacket | undefined {
  return (board.radio.lastPacket = board.radio.fetch());
}

function print(board: Board, packet: RadioPacket | undefined): void {
  if (!packet) return;
  const fields = [`"t":${packet.time}`, `"s":${packet.serial}`];
  if (packet.text !== undefined) fields.push(`"n":"${packet.text}"`);
  if (packet.type === packetTypes.BUFFER) fields.push(`"b":"${textOfBytes(packet.bytes)}"`);
  if (packet.number !== undefined) fields.push(`"v":${boardText(packet.number)}`);
  board.writeSerial(`{${fields.join(",")}}\n`);
}

function field(
  name: string,
  key: "time" | "serial" | "text" | "number" | "bytes",
  { type, help }: Part,
): Declaration<Board> {
  return property(`radio.RadioPacket.${name}`, {
    type,
    help,
    get: (_, packet: RadioPacket) => packet[key],
    set: (_, packet: RadioPacket, value: never) => (packet[key] = value),
  });
}

function fetcher(name: "Number" | "String"): BoardCall {
  return fn(`radio.receive${name}`, {
    help: words("Takes the next packet that is waiting, and gives its content."),
    hidden: true,
    returns: parts[name].type,
    run: (board) => parts[name].read(fetchNext(board)),
  });
}

const packetClass: BoardApi = [
  classType("radio.RadioPacket", {
    help: words("A whole radio packet."),
    instances: RadioPacket,
    variable: "packet",
  }),
  fn("radio.RadioPacket.getPacket", {
    help: words("Reads bytes as a packet."),
    params: [param("data", "Buffer")],
    returns: "radio.RadioPacket",
    run: (board, data: Uint8Array | undefined) => {
      allocate(board, sizes.object);
      return data ? new RadioPacket(data) : undefined;
    },
  }),
  fn("radio.RadioPacket.mkPacket", {
    help: words("An empty packet of a type."),
    params: [number("type")],
    returns: "radio.RadioPacket",
    run: (board, type: number) => {
      allocate(board, sizes.object + PACKET_BYTES);
      return RadioPacket.ofType(type);
    },
  }),
  field("time", "time", parts.Time),
  field("serial", "serial", parts.Serial),
  field("stringPayload", "text", parts.String),
  field("numberPayload", "number", parts.Number),
  field("bufferPayload", "bytes", parts.Buffer),
  property("radio.RadioPacket.signal", {
    type: "number",
    help: parts.SignalStrength.help,
    get: (_, packet: RadioPacket) => packet.signal,
  }),
  property("radio.RadioPacket.packetType", {
    type: "number",
    help: words("What the packet holds."),
    get: (_, packet: RadioPacket) => packet.type,
  }),
  property("radio.RadioPacket.data", {
    type: "Buffer",
    help: words("All bytes of the packet."),
    get: (_, packet: RadioPacket) => packet.data,
  }),
  method("radio.RadioPacket.hasString", {
    help: words("Whether the packet holds text."),
    returns: "boolean",
    run: (_, packet: RadioPacket) => packet.text !== undefined,
  }),
  method("radio.RadioPacket.hasNumber", {
    help: words("Whether the packet holds a number."),
    returns: "boolean",
    run: (_, packet: RadioPacket) => packet.number !== undefined,
  }),
  ...Object.entries(packetTypes).map(([name, value]) =>
    constant(`radio.PACKET_TYPE_${name}`, {
      type: "number",
      help: words("A type of packet."),
      get: () => value,
    }),
  ),
  constant("radio.lastPacket", {
    help: words("The packet that came in last."),
    type: "radio.RadioPacket",
    get: (board) => board.radio.lastPacket,
    set: (board, packet: RadioPacket) => (board.radio.lastPacket = packet),
  }),
  fn("radio.readRawPacket", {
    help: words("Takes the next packet that is waiting, as bytes."),
    returns: "Buffer",
    run: (board) => board.radio.fetch()?.data,
  }),
  fn("radio.sendRawPacket", {
    help: words(
      "Sends bytes as they are, but for the last four, which stand for the signal's strength.",
    ),
    params: [param("bytes", "Buffer")],
    *run(board: Board, bytes: Uint8Array): Task {
      const data = newBuffer(board, PACKET_BYTES + SIGNAL_BYTES);
      data.set(bytes.subarray(0, -SIGNAL_BYTES).subarray(0, PACKET_BYTES));
      yield* board.radio.transmit(new RadioPacket(data));
    },
  }),
];

const onArrival = fn("radio.onDataReceived", {
  help: words("Runs some code when a packet is waiting to be taken."),
  params: [handler("body")],
  block: block(words("when a radio packet is waiting"), {
    event: true,
    ...UNLISTED,
  }),
  listensTo: () => ({ event: ["radio"] }),
  run: (board, body: Callback) => board.radio.onArrival(body),
});

export const radioPacketsApi: BoardApi = [
  ...packetClass,
  alsoNamed(onArrival.name, onArrival),
  {
    kind: "alias",
    name: "radio.Packet",
    hidden: true,
    help: words("A packet, as older programs get it."),
    type: `{ ${oldFields.map(([name, { type }]) => `${name}: ${type}`).join("; ")} }`,
  },
  fn("radio.onDataPacketReceived", {
    help: words("Runs some code for every packet that comes in."),
    hidden: true,
    params: [handler("handler", [param("packet", "radio.Packet")])],
    block: block(words("when radio gets {packet}"), {
      event: true,
      ...UNLISTED,
    }),
    listensTo: () => ({ event: ["radio"] }),
    run: (board, body: Callback<[object]>) =>
      board.radio.onArrival(() => {
        const packet = fetchNext(board);
        return body(objectFrom(oldFields.map(([name, part]) => [name, part.read(packet)])));
      }),
  }),
  ...Object.entries(parts).map(([name, { type, help, read }]) =>
    fn(`radio.received${name}`, {
      help,
      hidden: true,
      returns: type,
      run: (board) => read(board.radio.lastPacket),
    }),
  ),
  fetcher("Number"),
  fetcher("String"),
  fn("radio.writeValueToSerial", {
    help: words("Takes the next packet that is waiting, and prints it."),
    hidden: true,
    run: (board) => print(board, board.radio.fetch()),
  }),
  fn("radio.writeReceivedPacketToSerial", {
    help: words("Prints the packet that came in last."),
    hidden: true,
    run: (board) => print(board, board.radio.lastPacket),
  }),
];
