// Our own drawings of the kinds of thing that well-known extensions drive. None shows a real product.
import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";

const DARK = "#27313d";
const METAL = "#d5dbe2";
const GOLD = "#ffc93c";

const drawings = {
  car: (colour: string): SVGTemplateResult => svg`
    <path d="M0 86q50-16 90-4t70-8" fill="none" stroke=${DARK} stroke-width="6" opacity=".2" />
    <rect x="34" y="50" width="17" height="36" rx="6" fill=${DARK} />
    <rect x="109" y="50" width="17" height="36" rx="6" fill=${DARK} />
    <rect x="60" y="14" width="40" height="32" rx="5" fill=${DARK} />
    <path d="M74 23h.1M86 23h.1M71 31h.1M77 35h.1M83 35h.1M89 31h.1" stroke="#ff5d5d" stroke-width="4" stroke-linecap="round" />
    <rect x="48" y="42" width="64" height="35" rx="10" fill=${colour} />
    <g fill=${DARK} stroke=${METAL} stroke-width="4"><circle cx="67" cy="58" r="8" /><circle cx="93" cy="58" r="8" /></g>
    <path d="M55 71h.1M105 71h.1" stroke=${GOLD} stroke-width="6" stroke-linecap="round" />`,
  buggy: (colour: string): SVGTemplateResult => svg`
    <path d="M14 40h20M8 52h22M16 64h16" stroke=${colour} stroke-width="4" stroke-linecap="round" opacity=".5" />
    <rect x="98" y="16" width="9" height="30" rx="3" fill=${DARK} />
    <path d="M48 40h66q14 2 16 18v12H44V46z" fill=${colour} />
    <circle cx="118" cy="79" r="7" fill=${METAL} stroke=${DARK} stroke-width="3" />
    <circle cx="70" cy="63" r="19" fill=${METAL} stroke=${DARK} stroke-width="8" />
    <path d="M70 50v26M57 63h26" stroke=${DARK} stroke-width="3" />
    <circle cx="125" cy="55" r="4" fill=${GOLD} />`,
  screen: (colour: string): SVGTemplateResult => svg`
    <path d="M68 10v8M76 10v8M84 10v8M92 10v8" stroke="#6b7785" stroke-width="3" />
    <rect x="34" y="16" width="92" height="72" rx="6" fill=${colour} />
    <rect x="41" y="28" width="78" height="48" rx="2" fill="#10151d" />
    <path d="M48 37h26M80 37h14M48 66l12-12 10 8 16-14 12 12 14-8" fill="none" stroke="#7fe3ff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round" />`,
  turtle: (colour: string): SVGTemplateResult => svg`
    <path d="M22 20v32h26" fill="none" stroke="#ff5d5d" stroke-width="7" stroke-linecap="round" stroke-dasharray="0 13" />
    <path d="M74 28l32 48M106 28L74 76" stroke="#8ccf6f" stroke-width="11" stroke-linecap="round" />
    <circle cx="124" cy="52" r="11" fill="#8ccf6f" /><ellipse cx="90" cy="52" rx="28" ry="22" fill=${colour} />
    <path d="M84 42h12l6 10-6 10H84l-6-10z" fill="none" stroke="#8ccf6f" stroke-width="3" />
    <path d="M128 47h.1M128 57h.1" stroke=${DARK} stroke-width="3" stroke-linecap="round" />`,
  stages: (colour: string): SVGTemplateResult => svg`
    <path d="M80 26l36 46H44z" fill="none" stroke=${DARK} stroke-width="4" />
    <circle cx="80" cy="27" r="16" fill=${GOLD} /><circle cx="44" cy="72" r="16" fill=${colour} /><circle cx="116" cy="72" r="16" fill=${colour} />
    <path d="M75 19l13 8-13 8z" fill=${DARK} /><path d="M38 66h12v12H38zM110 65h4v14h-4zM118 65h4v14h-4z" fill="#fff" />`,
  motors: (colour: string): SVGTemplateResult => svg`
    <path d="M68 42q16-16 30-12M68 58q16 16 30 12" fill="none" stroke="#e03131" stroke-width="3" />
    <rect x="18" y="24" width="54" height="52" rx="6" fill=${colour} /><rect x="34" y="39" width="22" height="22" rx="2" fill=${DARK} />
    <path d="M128 30h14M128 70h14" stroke="#6b7785" stroke-width="4" stroke-linecap="round" />
    <g fill=${METAL} stroke=${DARK} stroke-width="3"><rect x="96" y="18" width="34" height="24" rx="7" /><rect x="96" y="58" width="34" height="24" rx="7" /></g>`,
  sensors: (colour: string): SVGTemplateResult => svg`
    <path d="M36 66q0 20 44 20t44-20M80 66v20" fill="none" stroke=${DARK} stroke-width="3" />
    <g fill=${colour}><rect x="17" y="22" width="38" height="46" rx="6" /><rect x="61" y="22" width="38" height="46" rx="6" /><rect x="105" y="22" width="38" height="46" rx="6" /></g>
    <circle cx="36" cy="45" r="10" fill=${GOLD} /><path d="M80 32q10 12 10 17a10 10 0 0 1-20 0q0-5 10-17" fill="#bde8ff" />
    <path d="M124 33v18" stroke="#fff" stroke-width="6" stroke-linecap="round" /><circle cx="124" cy="53" r="7" fill="#fff" />`,
  house: (colour: string): SVGTemplateResult => svg`
    <path d="M50 46h60v40H50z" fill="#fff" /><path d="M40 50l40-34 40 34z" fill=${colour} />
    <path d="M60 62h15v24H60z" fill=${DARK} /><path d="M85 59h16v15H85z" fill=${GOLD} />
    <path d="M116 26q7 2 9 9M119 16q13 3 16 16" fill="none" stroke=${colour} stroke-width="4" stroke-linecap="round" />`,
  blocks: (colour: string): SVGTemplateResult => svg`
    <path d="M44 22h72a5 5 0 0 1 5 5v17a5 5 0 0 1-5 5H74l-5 6H57l-5-6h-8a5 5 0 0 1-5-5V27a5 5 0 0 1 5-5" fill=${colour} />
    <path d="M44 52h7l5 6h14l5-6h25a5 5 0 0 1 5 5v17a5 5 0 0 1-5 5H74l-5 6H57l-5-6h-8a5 5 0 0 1-5-5V57a5 5 0 0 1 5-5" fill=${GOLD} />
    <path d="M52 35h34" stroke="#fff" stroke-width="5" stroke-linecap="round" />`,
};

export type Drawing = keyof typeof drawings;

export function picture(drawing: Drawing, colour: string): TemplateResult {
  return html`<svg viewBox="0 0 160 100" aria-hidden="true">
    <path d="M0 0h160v100H0z" fill="#fff" />
    <path d="M0 0h160v100H0z" fill=${colour} opacity=".16" />
    ${drawings[drawing](colour)}
  </svg>`;
}
