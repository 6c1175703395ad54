/**
 * Runs in the page. A bench that plays at 60 frames a second takes nearly half a core for as long
 * as a test waits for anything, so it gets about 20, as on a slow tablet. Its clock is no slower.
 * Only the bench awaits `new Promise(requestAnimationFrame)`, which passes two arguments: Blockly
 * and Monaco keep every frame, so that they have drawn by the time the next click is aimed.
 */
export function drawBenchLessOften() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw, reject?) =>
    reject ? window.setTimeout(() => request(draw), 35) : request(draw);
}
