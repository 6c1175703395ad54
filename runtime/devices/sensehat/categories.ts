import type { Category } from "../../api/declaration";
import { words } from "../../words";

export const display: Category = {
  id: "sense-display",
  name: words("Display"),
  colour: "#5c2d91",
};

export const sensors: Category = {
  id: "sense-sensors",
  name: words("Sensors"),
  colour: "#b0249c",
};

export const time: Category = { id: "sense-time", name: words("Time"), colour: "#1565c0" };

export const cloud: Category = { id: "cloud", name: words("Cloud"), colour: "#00767b" };
