import { html, type TemplateResult } from "lit";
import { create } from "qrcode";

/** What the largest QR code holds, with the least error correction. */
const MOST_BYTES = 2953;
const QUIET_ZONE = 4;

/** Nothing, if the text doesn't fit. */
export function qrCode(text: string, label: string): TemplateResult | undefined {
  const data = new TextEncoder().encode(text);
  if (data.length > MOST_BYTES) return undefined;
  const { modules } = create([{ mode: "byte", data }], { errorCorrectionLevel: "L" });
  const { size } = modules;
  const squares = Array.from(modules.data, (dark, i) =>
    dark ? `M${i % size} ${Math.floor(i / size)}h1v1h-1z` : "",
  );
  const side = size + 2 * QUIET_ZONE;
  return html`<svg
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
    role="img"
    aria-label=${label}
    style="background: white"
  >
    <path d=${squares.join("")} fill="black" />
  </svg>`;
}
