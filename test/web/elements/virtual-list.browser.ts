import { assert } from "@esm-bundle/chai";
import { html } from "lit";
import "../../../web/widgets/virtual-list";

describe("a virtual list", () => {
  it("stays at its end when its rows grow taller", async () => {
    const list = document.createElement("virtual-list");
    list.style.cssText = "display: block; position: fixed; height: 100px; overflow: auto";
    Object.assign(list, { count: 1000, renderRow: (index) => html`<p>${index}</p>` });
    document.body.append(list);
    try {
      await list.updateComplete;
      list.rowHeight = 40;
      await list.updateComplete;
      assert.isAtLeast(list.scrollTop + list.clientHeight, 40_000);
    } finally {
      list.remove();
    }
  });
});
