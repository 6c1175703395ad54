const { animate } = Element.prototype;

/** Tells of each animation that starts, until the test ends. */
export function onAnimation(listener: (element: Element, frames: Keyframe[]) => unknown) {
  Element.prototype.animate = function (frames, options) {
    listener(this, frames as Keyframe[]);
    return animate.call(this, frames, options);
  };
}

afterEach(() => void (Element.prototype.animate = animate));
