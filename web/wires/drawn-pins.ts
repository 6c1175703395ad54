// A picture that takes leads has its device's id in `data-pins-of`. Inside it, `data-pin` marks each
// pin, `data-outline` the board, and `data-face` what no cable may cover.
import type { Terminal } from "../../runtime/world/wires";

/** The pin that an event is aimed at, if a lead can be pulled from it. */
export function pinAt({ target }: Event): Terminal | undefined {
  const pin = target instanceof Element ? target.closest("[data-pin]") : null;
  const device = pin?.closest("[data-pins-of]")?.getAttribute("data-pins-of");
  return device ? { device, pin: pin!.getAttribute("data-pin")! } : undefined;
}
