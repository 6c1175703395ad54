// A transmission crosses between benches as text, the arguments of the input `radio`: group, band,
// signal, and a packet in hex or an event's two numbers.

/** The type of the effect that each transmission gives off. Its data is `{ wave: TEXT }`. */
export const ON_AIR = "on-air";

const WAVE = /^\d{1,3} \d{1,3} -?\d{1,3} ((?:[\da-f]{2}){1,64}|-?\d{1,10} -?\d{1,10})$/i;

export function isWave(text: string): boolean {
  return WAVE.test(text);
}
