import * as Blockly from "blockly/core";
import { isRightToLeft } from "../../speech/reader";
import { followLanguage } from "../language";
import "./new-workspace.css";
import { RENDERER } from "./renderer";

const BLOCK_FONT = '"Nunito Variable", system-ui, sans-serif';

const theme = Blockly.Theme.defineTheme("glowbench", {
  name: "glowbench",
  fontStyle: { family: BLOCK_FONT, weight: "700", size: 13 },
  componentStyles: { insertionMarkerOpacity: 0.25, scrollbarOpacity: 0.35 },
});

/** How blocks look wherever they are drawn. Other colours are in new-workspace.css. */
const appearance: Blockly.BlocklyOptions = {
  renderer: RENDERER,
  theme,
  media: "blockly-media/",
  sounds: false,
};

export function newWorkspace(
  host: HTMLElement,
  options: Blockly.BlocklyOptions = {},
): Blockly.WorkspaceSvg {
  followLanguage();
  // Even with its sounds off, Blockly would start an audio context, which keeps the processor busy.
  const { AudioContext } = window;
  Object.assign(window, { AudioContext: undefined });
  try {
    return Blockly.inject(host, { ...appearance, rtl: isRightToLeft(), ...options });
  } finally {
    Object.assign(window, { AudioContext });
  }
}
