// The small pictures of the guides, on a grid of 120 by 72.
import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { deviceIcon } from "../devices/device-icon";
import "./drawings.css";

function scene(parts: SVGTemplateResult, device?: string): TemplateResult {
  return html`<div class="guide-picture" aria-hidden="true">
    <svg viewBox="0 0 120 72">${parts}</svg>
    ${device && html`<span class="guide-device">${deviceIcon(device)}</span>`}
  </div>`;
}

function sheet(x: number, ending: string): SVGTemplateResult {
  return svg`<g transform="translate(${x} 14)">
    <path class="paper" d="M0 0h22l10 10v34H0z"/><path d="M22 0v10h10"/>
    <text x="16" y="31">${ending}</text>
  </g>`;
}

const arrow = svg`<path class="accent" d="M44 36h14M53 31l5 5-5 5"/>`;

export function plugIn(device: string): TemplateResult {
  return scene(
    svg`<rect class="paper" x="8" y="20" width="36" height="26" rx="3"/><path d="M3 51h46"/>
      <path class="accent" d="M49 51c16 0 4-42 26-42c10 0 16 2 16 12"/>`,
    device,
  );
}

export function saveAs(ending: string): TemplateResult {
  return scene(
    svg`${sheet(30, ending)}<path class="accent" d="M82 22v24M74 38l8 8 8-8M72 56h20"/>`,
  );
}

export function dropOnDrive(ending: string, drive: string): TemplateResult {
  return scene(svg`${sheet(6, ending)}${arrow}
    <rect class="paper" x="63" y="21" width="53" height="30" rx="5"/>
    <text x="89.5" y="35">${drive}</text><path d="M70 44h22M108 44v.01"/>`);
}

/** A file going into a program's window, where one button is to be pressed. */
export function openIn(ending: string, button: string): TemplateResult {
  return scene(svg`${sheet(6, ending)}${arrow}
    <rect class="paper" x="63" y="14" width="53" height="44" rx="4"/><path d="M63 23h53"/>
    <rect class="pressed" x="68" y="33" width="43" height="15" rx="7.5"/>
    <text class="on-accent" x="89.5" y="43.5">${button}</text>`);
}

export function sendTo(device: string, button: string): TemplateResult {
  return scene(
    svg`<rect class="pressed" x="2" y="28" width="41" height="16" rx="8"/>
      <text class="on-accent" x="22.5" y="39">${button}</text>
      <g transform="translate(3)">${arrow}</g>`,
    device,
  );
}
