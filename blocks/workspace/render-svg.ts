import * as Blockly from "blockly/core";
import type { Catalogue } from "../catalogue/catalogue";
import type { WorkspaceJson } from "../catalogue/stored";
import { useBlocks } from "../definitions/define-blocks";
import { draw } from "../fields/svg";
import { silently } from "../base/edits";
import { newWorkspace } from "./new-workspace";
import { Stacks } from "./stacks";

const MARGIN = 2;
/** A ring round a marked block: a dark edge outside a bright line, which shows on any colour. */
const RING = [
  { stroke: "#1c2140", "stroke-width": 8 },
  { stroke: "#ffc93c", "stroke-width": 5 },
];
const SHAPE_STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-linecap",
  "rx",
  "ry",
];
const TEXT_STYLES = [
  "font",
  "direction",
  "unicode-bidi",
  "text-anchor",
  "dominant-baseline",
  "white-space",
  "paint-order",
];
const KEPT_ATTRIBUTES = /^(d|transform|[cr]?[xy]|r|width|height|xlink:href)$/;

/** A copy that carries its own styles, and nothing that only an editor needs. */
function frozen(element: Element): Element | undefined {
  const computed = getComputedStyle(element);
  const isConnection = element.classList.contains("blocklyHighlightedConnectionPath");
  if (computed.display === "none" || isConnection) return undefined;
  const copy = element.cloneNode() as SVGElement;
  for (const name of copy.getAttributeNames()) {
    if (!KEPT_ATTRIBUTES.test(name)) copy.removeAttribute(name);
  }
  const isText = element instanceof SVGTextElement;
  const styles =
    element instanceof SVGGElement ? [] : [...SHAPE_STYLES, ...(isText ? TEXT_STYLES : [])];
  for (const name of styles) copy.style.setProperty(name, computed.getPropertyValue(name));
  if (isText) {
    copy.textContent = element.textContent;
    // The picture may be shown in another typeface, which must fit the same blocks.
    copy.setAttribute("textLength", String(element.getComputedTextLength()));
    copy.setAttribute("lengthAdjust", "spacingAndGlyphs");
  } else {
    copy.append(...[...element.children].flatMap((child) => frozen(child) ?? []));
  }
  return copy;
}

function ringRound(block: Blockly.BlockSvg, svg: SVGElement): void {
  const { x, y } = block.getRelativeToSurfaceXY();
  const { svgPath } = block.pathObject;
  const transform = `translate(${x} ${y}) ${svgPath.getAttribute("transform") ?? ""}`;
  const outline = { d: svgPath.getAttribute("d")!, transform, fill: "none" };
  for (const line of RING) draw("path", { ...outline, ...line, "stroke-linejoin": "round" }, svg);
}

function pictureOf(workspace: Blockly.WorkspaceSvg, marked: readonly string[] | undefined): string {
  const margin = marked ? MARGIN + RING[0]["stroke-width"] / 2 : MARGIN;
  const { left, top, right, bottom } = workspace.getBlocksBoundingBox();
  const [width, height] = [right - left, bottom - top].map((size) => Math.ceil(size + 2 * margin));
  const viewBox = `${left - margin} ${top - margin} ${width} ${height}`;
  const tops = workspace.getTopBlocks(true);
  const svg = draw("svg", { viewBox, width, height, role: "img" });
  draw("title", {}, svg).textContent = tops.map((block) => block.toString()).join("\n");
  svg.append(...tops.flatMap((block) => frozen(block.getSvgRoot()) ?? []));
  for (const block of marked?.flatMap((id) => workspace.getBlockById(id) ?? []) ?? [])
    ringRound(block, svg);
  return new XMLSerializer().serializeToString(svg);
}

/**
 * Draws blocks as an SVG file that needs nothing else, in the blocks' current language. Loose
 * blocks keep their colours. Stacks without a position are laid out within `width`. The blocks
 * whose ids are `marked` get a ring.
 */
export function renderBlocksSvg(
  json: WorkspaceJson,
  catalogue: Catalogue,
  width: number = 0,
  marked?: readonly string[],
): string {
  const host = document.body.appendChild(document.createElement("div"));
  host.style.cssText = "position: fixed; width: 100px; height: 100px; visibility: hidden";
  const main = Blockly.getMainWorkspace();
  const workspace = newWorkspace(host);
  try {
    useBlocks(workspace, { catalogue });
    new Stacks(workspace).load(json, width);
    return pictureOf(workspace, marked);
  } finally {
    silently(() => workspace.dispose());
    host.remove();
    // There is none until the editor has loaded.
    if (main) Blockly.common.setMainWorkspace(main);
  }
}
