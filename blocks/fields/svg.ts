import * as Blockly from "blockly/core";

export type Attributes = Record<string, string | number>;

export function draw<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes,
  parent?: Element | null,
): SVGElementTagNameMap[K] {
  return Blockly.utils.dom.createSvgElement(tag, attributes, parent);
}

/** The outline of a rounded rectangle, as path data. */
export function roundedBox(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return (
    `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}` +
    `h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`
  );
}

/** A picture to go beside words that say the same. */
export function icon(
  width: number,
  height: number,
  fill: (svg: SVGSVGElement) => void,
): SVGSVGElement {
  const svg = draw("svg", {
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    "aria-hidden": "true",
  });
  fill(svg);
  return svg;
}
