import type { Build } from "../robot/view";

export const maqueenBuild: Build = {
  track: 0.062,
  topSpeed: 0.3,
  lineSensors: { ahead: 0.035, apart: 0.012 },
  sonarAhead: 0.05,
};
