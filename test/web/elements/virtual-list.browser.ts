import { assert } from "@esm-bundle/chai";
import { html } from "lit";
import "../../../web/widgets/virtual-list";

describe("a virtual list", () => {
  it("stays at its end when its rows grow taller", async () => {
    const list = document.createElement("virtual-list");
    list.style.cssText = "position: fixed; height: 100px; overflow: auto";
    Object.assign(list, { count: 1000, renderRow: (index) => html`<p>${index}</p>` });
    document.body.append(list);
    try {
      await list.updateComplete;
      Object.assign(list, { rowHeight: 40, renderRow: (index) => html`<div>${index}</div>` });
      await list.updateComplete;
      assert.isAtLeast(list.scrollTop + list.clientHeight, list.scrollHeight - 1);
    } finally {
      list.remove();
    }
  });
});
