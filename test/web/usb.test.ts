import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { flash } from "../../web/download/usb";
import { plugInMicrobit } from "../support/fake-microbit";

const V2_ONLY = ":020000040000FA\n:0400000001020304F2\n:00000001FF\n";

const scope = Object.assign(globalThis, { fakeBoard: undefined as { flashed: string } });
Object.defineProperty(scope, "navigator", { value: {} });

describe("flashing by USB", () => {
  it("puts a V2-only hex on a V2, and reports its progress", async () => {
    plugInMicrobit("V2");
    const shares: number[] = [];
    assert.equal(await flash(V2_ONLY, (share) => shares.push(share)), true);
    assert.deepEqual([scope.fakeBoard.flashed, shares.at(-1)], [V2_ONLY, 1]);
  });

  it("leaves a V1 alone if the program fits only a V2", async () => {
    plugInMicrobit("V1");
    await assert.rejects(
      flash(V2_ONLY, () => {}),
      /fits only a V2/,
    );
    assert.equal(scope.fakeBoard.flashed, "");
  });

  it("is no error if no board is chosen", async () => {
    plugInMicrobit("V2");
    scope.navigator.usb.requestDevice = () =>
      Promise.reject(new DOMException("No device selected.", "NotFoundError"));
    assert.equal(await flash(V2_ONLY, () => {}), false);
  });
});
