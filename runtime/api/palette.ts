// The drawers' colours. White text has 4.5:1 on each. The first eleven are a beginner's, and differ
// from one another in lightness as well as hue, so that they stay apart with colour blindness.
export const palette = {
  sky: "#2978c6",
  violet: "#9002d4",
  pink: "#cd3287",
  indigo: "#340092",
  brown: "#614415",
  crimson: "#a00027",
  blue: "#314cfe",
  green: "#00864e",
  teal: "#135d60",
  orange: "#c85000",
  plum: "#72004d",

  denim: "#33549c",
  gold: "#946c00",
  lavender: "#8a58d8",
  lagoon: "#00818c",
  moss: "#45600a",
  red: "#df2c3a",
  navy: "#16345a",
  slate: "#6b7280",
} as const;
