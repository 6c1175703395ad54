// A micro:bit as WebUSB sees it: a DAPLink probe that answers CMSIS-DAP and keeps what is flashed.

/** The board is then the global `fakeBoard`. */
export function plugInMicrobit(version: "V1" | "V2") {
  const boardId = version === "V1" ? "9900" : "9904";
  const board = (globalThis.fakeBoard = { flashed: "", restarted: false, unplugAt: Infinity });
  const uniqueId = new TextEncoder().encode(boardId.padEnd(48, "0"));
  const allOnes = [255, 255, 255, 255];
  let answer;
  function answerTo([command, ...data]) {
    if (command === 0x02) return [1];
    // Every register reads as all ones: powered up, and halted.
    if (command === 0x05) return [data[1], 1, ...Array(data[1]).fill(allOnes).flat()];
    if (command === 0x80) return [uniqueId.length, ...uniqueId];
    if (command === 0x89) board.restarted = true;
    if (command === 0x8c) board.flashed += String.fromCharCode(...data.slice(1, 1 + data[0]));
    return [0];
  }
  const device = {
    opened: false,
    configuration: {
      interfaces: [{ interfaceNumber: 0, alternates: [{ interfaceClass: 0xff, endpoints: [] }] }],
    },
    open: async () => void (device.opened = true),
    close: async () => void (device.opened = false),
    selectConfiguration: async () => {},
    claimInterface: async () => {},
    async controlTransferOut(_, packet) {
      if (board.flashed.length > board.unplugAt)
        throw new DOMException("Device unavailable.", "NetworkError");
      answer = new Uint8Array(64);
      answer.set([packet[0], ...answerTo(packet)]);
    },
    controlTransferIn: async () => ({ status: "ok", data: new DataView(answer.buffer) }),
  };
  board.device = device;
  Object.defineProperty(navigator, "usb", {
    configurable: true,
    value: { requestDevice: async () => device },
  });
}
