// What Glowbench's Blinks have and blinklib has not.
import { membersOf, type Helper, type Helpers } from "../../targets/helper";

/** An event is a poll at the start of each pass of `loop`. */
function event(name: string, params: string, poll: string): [string, Helper] {
  const handler = `handle${name}`;
  const code = `void (*${handler})(${params});
void on${name}(void (*handler)(${params})) { ${handler} = handler; }
void poll${name}() {
  if (!${handler}) return;
  ${poll.replaceAll("HANDLE", handler).replaceAll("\n", "\n  ")}
}`;
  return [`on${name}`, { code, declares: [handler, `poll${name}`], loop: `poll${name}();` }];
}

function neighbourPoll(test: string): string {
  return `static bool wasThere[FACE_COUNT];
FOREACH_FACE(face) {
  bool isThere = !isValueReceivedOnFaceExpired(face);
  if (isThere == wasThere[face]) continue;
  wasThere[face] = isThere;
  if (${test}) HANDLE(face);
}`;
}

const events = [
  event("Clicked", "", "if (buttonSingleClicked()) HANDLE();"),
  event("DoubleClicked", "", "if (buttonDoubleClicked()) HANDLE();"),
  event("LongPressed", "", "if (buttonLongPressed()) HANDLE();"),
  event("NeighbourArrived", "uint8_t", neighbourPoll("isThere")),
  event("NeighbourLeft", "uint8_t", neighbourPoll("!isThere")),
  event(
    "ValueChanged",
    "uint8_t, uint8_t",
    `FOREACH_FACE(face) {
  if (didValueOnFaceChange(face)) HANDLE(getLastValueReceivedOnFace(face), face);
}`,
  ),
];

export const blinksHelpers: Helpers = {
  ...Object.fromEntries(events),
  ...membersOf("Color", ["r", "g", "b"]),
  ...membersOf("Timer", ["set", "isExpired", "getRemaining", "add", "never"]),
  hasNeighbourOnFace: {
    code: "bool hasNeighbourOnFace(uint8_t face) { return !isValueReceivedOnFaceExpired(face); }",
  },
  FACES: { code: "uint8_t FACES[] = {0, 1, 2, 3, 4, 5};" },
  newTimer: {
    code: `// Only a global Timer starts out expired, so all others are copies of one.
Timer newTimer() {
  static Timer expired;
  return expired;
}`,
  },
  Serial: { include: "Serial.h", code: "ServicePortSerial Serial;", setup: "Serial.begin();" },
  ...Object.fromEntries(
    ["DEC", "HEX", "OCT", "BIN"].map((name) => [name, { include: "Serial.h" }]),
  ),
  getDatagramOnFace: { cast: "uint8_t*" },
  ...Object.fromEntries(
    ["R", "G", "B"].map((part) => [`GET_5BIT_${part}`, { needsBrackets: true }]),
  ),
  saveGameStat: { include: "gamestat.h" },
  round: {
    name: "roundAway",
    needs: ["wholePart"],
    code: "int32_t roundAway(float x) { return wholePart(x >= 0 ? x + 0.5f : x - 0.5f); }",
  },
  bitChecked: { code: "uint32_t bitChecked(uint8_t n) { return n < 32 ? bit(n) : 0; }" },
  bitReadChecked: {
    code: "uint8_t bitReadChecked(uint32_t value, uint8_t n) { return n < 32 && bitRead(value, n); }",
  },
};
