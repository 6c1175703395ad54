import type { Page } from "playwright-core";
import { button, showView } from "../../support/page";
import { dismiss, nextFrames, type Actions, type Scene } from "./scene";

const PROGRAM = ".blocks-host .blocklySvg .blocklyBlockCanvas";
const DRAWER = ".blocklyToolboxFlyout .blocklyBlockCanvas";
const NAMES = ["score", "value", "my lives", "größe", "radio", "index"];

/** A point on each block that can be taken hold of there. */
function grips(page: Page, within: string, selector = "g.blocklyDraggable[data-id]") {
  return page.locator(`${within} :is(${selector})`).evaluateAll((blocks) =>
    blocks.flatMap((block) => {
      const path = block.querySelector(":scope > .blocklyPath") ?? block;
      const { left, top, width, height } = path.getBoundingClientRect();
      const points = [
        [6, 14],
        [14, 4],
        [width / 2, height / 2],
      ];
      const [point] = points
        .map(([x, y]) => ({ x: left + x, y: top + y, left, top, type: block.classList[0] }))
        .filter(({ x, y }) => {
          const hit = document.elementFromPoint(x, y);
          return path === block ? block.contains(hit) : hit === path;
        });
      return point ?? [];
    }),
  );
}

async function anyBlock({ page, pick, note }: Scene, selector?: string) {
  if ((await grips(page, PROGRAM, selector)).length === 0) {
    await button(page, "Back to the start of the program").click();
  }
  const grip = pick(await grips(page, PROGRAM, selector));
  note(grip?.type ?? "no block");
  return grip;
}

async function anyPoint({ page, random }: Scene) {
  const { x, y, width, height } = await page.locator(".blocks-host").boundingBox();
  const at = (from, size, least) => from + size * (least + random.fraction() * (0.8 - least));
  return { x: at(x, width, 0.55), y: at(y, height, 0.1) };
}

/** To where it may snap to another block, or else to anywhere. */
async function drag(scene: Scene, from, target) {
  const { mouse } = scene.page;
  const to =
    target && scene.random.chance(0.75)
      ? { x: target.left + from.x - from.left, y: target.top + from.y - from.top }
      : await anyPoint(scene);
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(from.x + 60, from.y, { steps: 2 });
  await mouse.move(to.x, to.y, { steps: 3 });
  await mouse.up();
  // Blockly nudges a block that has lost its place aside after 250 ms, as part of the same step.
  await scene.page.evaluate(() => new Promise((done) => setTimeout(done, 300)));
  await dismiss(scene.page);
}

/** Does nothing if the menu lacks the item. */
async function fromMenu({ page }: Scene, at, name: RegExp) {
  await page.mouse.click(at.x, at.y, { button: "right" });
  await nextFrames(page);
  const item = page.locator(".blocklyContextMenu").getByRole("menuitem", { name, disabled: false });
  if (await item.count()) await item.first().click();
  await dismiss(page);
}

async function withKeys({ page }: Scene, at, keys: string) {
  await page.mouse.click(at.x, at.y);
  await page.keyboard.press(keys);
  await dismiss(page);
}

/** Gives a name, chooses one, or agrees; and gives up if that is refused. */
async function answerAnyQuestion({ page, pick, note }: Scene) {
  const dialog = page.getByRole("dialog");
  for (let turn = 0; turn < 2; turn++) {
    await nextFrames(page);
    const [field] = await dialog.getByRole("textbox").all();
    const name = pick(NAMES);
    if (field) {
      note(name);
      await field.fill(name);
      await field.press("Enter");
    } else {
      await pick(await dialog.locator(".make-form > button, button.primary").all())?.click();
    }
  }
  await dismiss(page);
}

function leaveBlocks(page: Page) {
  return page.locator(".editor-bar").click({ position: { x: 1, y: 30 } });
}

function onABlock(weight: number, act: (scene: Scene, grip) => Promise<void>) {
  return {
    weight,
    async run(scene: Scene) {
      const grip = await anyBlock(scene);
      if (grip) await act(scene, grip);
    },
  };
}

const actions: Actions = {
  "take a block from a drawer": {
    weight: 8,
    async run(scene) {
      const { page, pick, note } = scene;
      const target = await anyBlock(scene);
      await pick(await page.locator("[role=treeitem]:not([aria-haspopup]):visible").all()).click();
      await nextFrames(page);
      const from = pick(await grips(page, DRAWER));
      note(from?.type ?? "none");
      if (from) await drag(scene, from, target);
      else await page.keyboard.press("Escape");
    },
  },
  "drag a block": onABlock(5, async (scene, grip) => drag(scene, grip, await anyBlock(scene))),
  "delete a block": onABlock(2, (scene, grip) => withKeys(scene, grip, "Delete")),
  "cut a block": onABlock(1, (scene, grip) => withKeys(scene, grip, "ControlOrMeta+X")),
  "use a block's menu": onABlock(3, (scene, grip) => {
    const item = scene.pick([/^Duplicate/, /^(Dis|En)able/, /^(Collapse|Expand)/, /^Delete/]);
    scene.note(item.source);
    return fromMenu(scene, grip, item);
  }),
  "copy a block": {
    ...onABlock(4, (scene, grip) =>
      scene.random.chance(0.5)
        ? withKeys(scene, grip, "ControlOrMeta+C")
        : fromMenu(scene, grip, /^Copy/),
    ),
    onlyLooks: true,
  },
  paste: {
    weight: 6,
    async run(scene) {
      const point = await anyPoint(scene);
      const isFree = await scene.page.evaluate(
        ({ x, y }) => document.elementFromPoint(x, y).matches(".blocklyMainBackground"),
        point,
      );
      if (!isFree) return;
      if (scene.random.chance(0.5)) await withKeys(scene, point, "ControlOrMeta+V");
      else await fromMenu(scene, point, /^Paste/);
    },
  },
  "type a number": {
    weight: 3,
    async run(scene) {
      const field = await anyBlock(scene, 'g[class~="number"] .blocklyEditableField');
      if (!field) return;
      await scene.page.mouse.click(field.x, field.y);
      await nextFrames(scene.page);
      if (!(await scene.page.locator(".blocklyHtmlInput").count())) return dismiss(scene.page);
      await scene.page.keyboard.type(String(scene.random.between(0, 40)));
      await scene.page.keyboard.press(scene.pick(["Enter", "Enter", "Escape"]));
    },
  },
  "use a field": {
    weight: 6,
    async run(scene) {
      const { page, pick, note } = scene;
      const field = await anyBlock(scene, ".blocklyEditableField, .button-field");
      if (!field) return;
      await page.mouse.click(field.x, field.y);
      await nextFrames(page);
      const choice = pick(await page.locator(".blocklyDropDownDiv [role=option]:visible").all());
      if (choice) note(await choice.textContent());
      await choice?.click();
      await answerAnyQuestion(scene);
      if (await page.locator(".blocklyDropDownDiv:visible, .blocklyWidgetDiv :focus").count()) {
        await page.keyboard.press("Escape");
      }
    },
  },
  "write a comment": {
    ...onABlock(2, async (scene, grip) => {
      await fromMenu(scene, grip, /^Add Comment/i);
      await scene.step({ mayJoin: true });
      const bubble = scene.page.locator(".blocklyTextarea:focus");
      if (await bubble.count()) await bubble.fill(scene.pick(["Why?", "two\nlines", "*/ <b>"]));
      await leaveBlocks(scene.page);
    }),
    mayJoin: true,
  },
  "make or delete a name": {
    weight: 2,
    async run(scene) {
      const { page, pick, note } = scene;
      const [drawer, maker] = pick([
        ["Variables", "Make a variable…"],
        ["Variables", "Delete a variable…"],
        ["Functions", "Make a function…"],
      ]);
      note(maker);
      const more = page.locator('.more-drawers[aria-expanded="false"]');
      if (await more.count()) await more.click();
      const item = page.getByRole("treeitem", { name: drawer });
      if (!(await item.count())) return;
      if ((await item.getAttribute("aria-selected")) !== "true") await item.click();
      const offer = page.locator(".blocklyFlyoutButton").getByText(maker);
      if (await offer.count()) await offer.click();
      await answerAnyQuestion(scene);
      await leaveBlocks(page);
    },
  },
};

/** Each first brings the blocks into view, and only unlocks them if they are locked. */
export const blockActions: Actions = Object.fromEntries(
  Object.entries(actions).map(([name, action]) => [
    name,
    {
      ...action,
      async run(scene: Scene) {
        if (!(await scene.page.locator(".blocks-host").isVisible())) {
          await showView(scene.page, "Blocks");
          await scene.step();
        }
        if (!(await scene.page.locator(".editor-notice.locked").count())) return action.run(scene);
        const goBack = button(scene.page, "Go back to these blocks");
        if (!action.onlyLooks && (await goBack.count())) await goBack.click();
      },
    },
  ]),
);
