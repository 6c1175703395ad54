import cos from "@stdlib/math-base-special-cos";
import sin from "@stdlib/math-base-special-sin";

/** The readings of Node-RED's `motion` and `environment` messages, flat on a table in a room. */
export const AT_REST = {
  /** Degrees, from 0 to 360. */
  roll: 0,
  pitch: 0,
  yaw: 0,
  /** In g. */
  accelerationX: 0,
  accelerationY: 0,
  accelerationZ: 1,
  /** Radians a second. */
  gyroscopeX: 0,
  gyroscopeY: 0,
  gyroscopeZ: 0,
  /** °C, per cent and millibar. */
  temperature: 21,
  humidity: 45,
  pressure: 1013,
};

export type Readings = typeof AT_REST;
export type Sensor = keyof Readings;

export const SENSORS = Object.keys(AT_REST) as readonly Sensor[];

function toFourDecimals(value: number): number {
  return Math.round(value * 1e4) / 1e4 || 0;
}

function inFullCircle(degrees: number): number {
  return toFourDecimals(((degrees % 360) + 360) % 360) % 360;
}

export function signed(degrees: number): number {
  return toFourDecimals(degrees > 180 ? degrees - 360 : degrees);
}

export function setReading(readings: Readings, sensor: Sensor, value: number): void {
  const isAngle = sensor === "roll" || sensor === "pitch" || sensor === "yaw";
  readings[sensor] = isAngle ? inFullCircle(value) : value;
}

/** Sets the two angles, and the pull of gravity that goes with them. */
export function tilt(readings: Readings, roll: number, pitch: number): void {
  setReading(readings, "roll", roll);
  setReading(readings, "pitch", pitch);
  const [r, p] = [readings.roll, readings.pitch].map((degrees) => (degrees * Math.PI) / 180);
  readings.accelerationX = toFourDecimals(-sin(p));
  readings.accelerationY = toFourDecimals(sin(r) * cos(p));
  readings.accelerationZ = toFourDecimals(cos(r) * cos(p));
}
