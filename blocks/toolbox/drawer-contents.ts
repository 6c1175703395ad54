// What lies in an open drawer, as Blockly wants it described.
import * as Blockly from "blockly/core";
import type { BlockJson } from "../catalogue/stored";
import { draw } from "../fields/svg";
import { drawerIcon } from "./icons";
import "./drawer-contents.css";

export type Item = Blockly.utils.toolbox.FlyoutItemInfo;

interface Title {
  readonly text: string;
  readonly drawer: string;
  readonly colour?: string;
  readonly icon?: string;
}

/** No drawer is narrower than its title. */
const TITLE = { width: 290, height: 40, icon: 36, indent: 48 } as const;

/** The drawer's name and icon. A screen reader has been told that already, so the keys pass it by. */
class TitleInflater extends Blockly.LabelFlyoutInflater {
  override load(state: Title, flyout: Blockly.IFlyout): Blockly.FlyoutItem {
    const item = super.load(state, flyout);
    const label = item.getElement() as Blockly.FlyoutButton;
    const root = label.getSvgRoot();
    const width = Math.max(TITLE.width, TITLE.indent + label.width);
    const place = (start: number, size: number): number =>
      flyout.RTL ? width - start - size : start;
    const text = root.querySelector("text")!;
    const shift = [place(TITLE.indent, label.width), (TITLE.height - label.height) / 2];
    text.setAttribute("transform", `translate(${shift.join(" ")})`);
    const badge = draw("g", { transform: `translate(${place(0, TITLE.icon)} 2)` }, root);
    draw("rect", { class: "title-badge", width: TITLE.icon, height: TITLE.icon, rx: 10 }, badge);
    const icon = draw("g", { class: "title-icon", transform: "translate(6 6)" }, badge);
    icon.append(...drawerIcon(state.drawer, state.icon).children);
    if (state.colour) root.style.setProperty("--drawer", state.colour);
    root.ariaHidden = "true";
    Object.assign(label, { width, height: TITLE.height, canBeFocused: (): boolean => false });
    return item;
  }
}

Blockly.registry.register(Blockly.registry.Type.FLYOUT_INFLATER, "title", TitleInflater);

export function title(details: Title): Item {
  return { kind: "title", "web-class": "drawer-title", ...details } as Item;
}

export function hint(text: string): Item {
  return { kind: "label", text, "web-class": "drawer-hint" } as Item;
}

/** It stands nearer to its own blocks than to those above. */
export function heading(text: string): Item[] {
  const label = { kind: "label", text, "web-class": "drawer-heading" } as Item;
  return [{ kind: "sep", gap: 24 }, label, { kind: "sep", gap: 10 }];
}

/** Blockly writes into what it is given. */
export function blockItem(block: BlockJson): Item {
  return { kind: "block", ...structuredClone(block) };
}

export function button(
  workspace: Blockly.WorkspaceSvg,
  text: string,
  press: () => void,
  look: "make-button" | "plain-button" = "plain-button",
): Item {
  workspace.registerButtonCallback(text, press);
  return { kind: "button", text, callbackkey: text, "web-class": look } as Item;
}
