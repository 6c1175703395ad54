import type { Build } from "../robot/view";

export const cutebotBuild: Build = {
  track: 0.076,
  topSpeed: 0.57,
  lineSensors: { ahead: 0.042, apart: 0.012 },
  sonarAhead: 0.05,
};
