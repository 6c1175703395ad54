import type { Category } from "../../api/declaration";
import { words } from "../../words";

export const buttons: Category = {
  id: "panel-buttons",
  name: words("Buttons"),
  colour: "#b0249c",
};

export const lights: Category = {
  id: "panel-leds",
  name: words("LEDs"),
  colour: "#5c2d91",
};

export const time: Category = { id: "panel-time", name: words("Time"), colour: "#1565c0" };

export const arduino: Category = {
  id: "panel-arduino",
  name: words("Arduino"),
  colour: "#00767b",
};
