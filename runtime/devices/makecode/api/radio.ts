import { SWITCH } from "../../../api/controls";
import type { Param } from "../../../api/declaration";
import {
  blocksIn,
  bool,
  enumeration,
  handler,
  member,
  num,
  param,
  text,
} from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { boardText } from "../../../language/values";
import { words, type Words } from "../../../words";
import type { Board } from "../board";
import { clamp } from "../clamp";
import { NAME_BYTES, packetTypes, PAYLOAD_BYTES, RadioPacket, type Content } from "../radio/packet";
import { radio } from "./categories";
import { alsoNamed, EVENT, fn, MORE, passThrough, type BoardApi, type BoardCall } from "./common";
import { eventSource, eventValue } from "./control";

const block = blocksIn(radio);

const HIGHEST_POWER = 7;
const HIGHEST_BAND = 83;
/** Of a text that was cut, the log and the warning quote this many characters. */
const QUOTED_LENGTH = 100;

const packetProperties = ["time", "serial", "signal"] as const;

function numberPacket(value: number, wholeType: number, fractionType: number): RadioPacket {
  const packet = RadioPacket.ofType(value === (value | 0) ? wholeType : fractionType);
  packet.number = value;
  return packet;
}

function* sendWithText(board: Board, packet: RadioPacket, given: unknown, room: number): Task {
  const whole = boardText(given).slice(0, QUOTED_LENGTH);
  packet.text = whole;
  const kept = packet.text;
  const isCut = whole.length > room;
  if (isCut) {
    board.warn(
      "radio cut",
      words(
        "The radio has room for only {room} characters here, so “{whole}” arrives as “{kept}”.",
        { room, whole, kept },
      ),
    );
  }
  yield* board.radio.send(packet, isCut ? whole : undefined);
}

function receiver(
  name: string,
  content: Content,
  help: Words,
  wording: BoardCall["block"],
  params: readonly Param[],
  unpack: (packet: RadioPacket) => unknown[],
): BoardCall {
  return fn(name, {
    help,
    params: [handler("handler", params)],
    block: wording,
    listensTo: () => ({ event: ["radio"], part: content }),
    run: (board, body: Callback<unknown[]>) =>
      board.radio.onReceived(content, (packet) => body(...unpack(packet))),
  });
}

const receivers = [
  receiver(
    "radio.onReceivedNumber",
    "number",
    words("Runs some code when a number comes in by radio."),
    block(words("when radio gets number {receivedNumber}"), EVENT),
    [param("receivedNumber", "number")],
    (packet) => [packet.number],
  ),
  receiver(
    "radio.onReceivedValue",
    "pair",
    words("Runs some code when a name and a number come in by radio."),
    block(words("when radio gets pair {name} {value}"), EVENT),
    [param("name", "string"), param("value", "number")],
    (packet) => [packet.text, packet.number],
  ),
  receiver(
    "radio.onReceivedString",
    "text",
    words("Runs some code when text comes in by radio."),
    block(words("when radio gets text {receivedString}"), EVENT),
    [param("receivedString", "string")],
    (packet) => [packet.text],
  ),
  receiver(
    "radio.onReceivedBuffer",
    "bytes",
    words("Runs some code when bytes come in by radio."),
    block(words("when radio gets bytes {receivedBuffer}"), {
      ...EVENT,
      listing: "hidden",
    }),
    [param("receivedBuffer", "Buffer")],
    (packet) => [packet.bytes],
  ),
];

export const radioApi: BoardApi = [
  fn("radio.setGroup", {
    help: words("Joins a group from 0 to 255; only boards in the same group hear each other."),
    params: [num("group", 1, [0, 255])],
    block: block(words("set radio group to {group}")),
    run: (board, group: number) => {
      board.radio.wake().group = group & 0xff;
      board.changed();
    },
  }),
  fn("radio.sendNumber", {
    help: words("Sends a number to the other boards in the group."),
    params: [num("value")],
    block: block(words("radio send number {value}")),
    *run(board: Board, value: number): Task {
      yield* board.radio.send(numberPacket(value, packetTypes.NUMBER, packetTypes.DOUBLE));
    },
  }),
  fn("radio.sendValue", {
    help: words("Sends a name of up to 8 letters together with a number."),
    params: [text("name", "name"), num("value")],
    block: block(words("radio send pair {name} = {value}")),
    *run(board: Board, name: string, value: number): Task {
      const packet = numberPacket(value, packetTypes.VALUE, packetTypes.DOUBLE_VALUE);
      yield* sendWithText(board, packet, name, NAME_BYTES);
    },
  }),
  fn("radio.sendString", {
    help: words("Sends a text of up to 19 letters."),
    params: [text("text", "hi")],
    block: block(words("radio send text {text}")),
    *run(board: Board, sent: string): Task {
      yield* sendWithText(board, RadioPacket.ofType(packetTypes.STRING), sent, PAYLOAD_BYTES);
    },
  }),
  fn("radio.sendBuffer", {
    help: words("Sends up to 19 bytes."),
    params: [param("bytes", "Buffer")],
    *run(board: Board, bytes: Uint8Array): Task {
      const packet = RadioPacket.ofType(packetTypes.BUFFER);
      packet.bytes = bytes;
      if (bytes.length > PAYLOAD_BYTES) {
        board.warn(
          "radio cut",
          words("The radio sends only the first {payloadBytes} of these {count} bytes.", {
            payloadBytes: PAYLOAD_BYTES,
            count: bytes.length,
          }),
        );
      }
      yield* board.radio.send(packet);
    },
  }),
  ...receivers,
  ...receivers.map((call) => alsoNamed(`${call.name}Deprecated`, call)),
  enumeration("RadioPacketProperty", words("What a packet tells besides its content."), [
    member("SignalStrength", 2, words("signal strength")),
    member("Time", 0, words("sender's time")),
    member("SerialNumber", 1, words("serial number")),
  ]),
  fn("radio.receivedPacket", {
    help: words("Something about the packet that came in last."),
    params: [param("property", "number", "RadioPacketProperty.SignalStrength")],
    returns: "number",
    block: block(words("{property} of the last packet")),
    run: (board, which: number) => board.radio.lastPacket?.[packetProperties[which]] ?? 0,
  }),
  passThrough("radio._packetProperty", param("property", "RadioPacketProperty")),
  fn("radio.setTransmitSerialNumber", {
    help: words("Chooses whether packets say which board sent them."),
    params: [{ ...bool("on"), control: SWITCH }],
    block: block(words("radio send serial number {on}"), MORE),
    run: (board, on: boolean) => void (board.radio.wake().sendsSerialNumber = on),
  }),
  fn("radio.setTransmitPower", {
    help: words("Sets how strongly the radio sends, from 0 to 7."),
    params: [num("power", HIGHEST_POWER, [0, HIGHEST_POWER])],
    block: block(words("set radio power to {power}"), MORE),
    run: (board, power: number) => {
      board.radio.wake().power = clamp(0, HIGHEST_POWER, power | 0);
      board.changed();
    },
  }),
  fn("radio.setFrequencyBand", {
    help: words("Picks a band from 0 to 83; only boards on the same band hear each other."),
    params: [num("band", 7, [0, HIGHEST_BAND])],
    block: block(words("set radio band to {band}"), MORE),
    run: (board, band: number) => {
      if (band >= 0 && band <= HIGHEST_BAND) board.radio.wake().band = band | 0;
    },
  }),
  fn("radio.raiseEvent", {
    help: words("Raises an event on the other boards in the group."),
    params: [eventSource, eventValue],
    block: block(words("radio send event from {source} with {value}"), MORE),
    *run(board: Board, source: number, value: number): Task {
      yield* board.radio.transmit({ source: source & 0xffff, value: value & 0xffff });
    },
  }),
  fn("radio.on", {
    help: words("Switches the radio on again."),
    run: (board) => board.radio.switch(true),
  }),
  fn("radio.off", {
    help: words("Switches the radio off."),
    run: (board) => board.radio.switch(false),
  }),
];
