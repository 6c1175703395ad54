import { assert } from "@esm-bundle/chai";
import { render as lessonPane } from "../../../web/lessons/lesson-pane";
import { mount, page, program } from "../../support/elements";

describe("a lesson's text", () => {
  it("can't add markup, run script or fetch anything", async () => {
    // The list of what was fetched takes no more once it is full.
    performance.clearResourceTimings();
    const picture = `${document.baseURI}fetched.png`;
    const text = [
      `<img src="${picture}" onerror="document.title = 'ran'"><script>document.title = "ran"</script>`,
      `![a picture](${picture}) [script](javascript:document.title='ran') [manual](${document.baseURI})`,
      "```blocks\nbasic.showString('<b>bold</b>')\n```",
    ].join("\n\n");
    const lesson = { steps: [{ title: "<i>One</i>", text }] };
    await mount({ ...program(""), lesson }, lessonPane);
    const pane = page.locator(".lesson");
    await pane.getByRole("img", { name: /<b>bold<\/b>/ }).waitFor();
    assert.match(await pane.innerText(), /<i>One<\/i>[^]*<script>[^]*a picture script manual/);
    assert.strictEqual(await pane.locator("img, script, b, i").count(), 0);
    assert.deepEqual(await pane.getByRole("link").allTextContents(), ["manual"]);
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
    assert.ok(!fetched.includes(picture));
  });

  it("shows a malformed tag as text, also after <code>", async () => {
    const text = 'a <code> <p/class="toast-region">b';
    const lesson = { steps: [{ title: "One", text }] };
    await mount({ ...program(""), lesson }, lessonPane);
    assert.strictEqual(await page.locator(".lesson lesson-text").innerText(), text);
  });
});
