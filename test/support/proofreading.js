// Runs in the page, as a script.
/* global window, document, getComputedStyle, innerWidth, innerHeight, NodeFilter, SVGElement, OffscreenCanvas */

const SPOKEN = [
  "title",
  "placeholder",
  "alt",
  "aria-label",
  "aria-roledescription",
  "aria-description",
  "aria-valuetext",
];
const TRANSLATED = /\p{Script=Hebrew}/u;
/** Rounding, and letters that overhang their line. */
const SLACK = { x: 1.5, y: 4 };

/** Anything else scrolls that way only when something is too wide for it. */
const SCROLL_SIDEWAYS =
  ".drawer-tabs, .message-body, .message-scroller, .marking-sheet, wiring-panel";

const nameOf = (element) => [element.localName, ...element.classList].slice(0, 3).join(".");

function isShown(element) {
  for (let box = element; box; box = box.parentElement) {
    // It is there for screen readers only.
    if (getComputedStyle(box).clipPath === "inset(50%)") return false;
  }
  return element.checkVisibility({ visibilityProperty: true });
}

function* textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (walker.currentNode.data.trim()) yield walker.currentNode;
}

/** Each text that is shown or spoken, with where it is. */
window.wordingOf = (part, skipped) =>
  [...document.querySelectorAll(part)].flatMap((root) =>
    [
      ...[...textsIn(root)].map(({ parentElement, data }) => [parentElement, data]),
      ...[root, ...root.querySelectorAll("*")].flatMap((element) =>
        SPOKEN.map((name) => [element, element.getAttribute(name)]),
      ),
    ]
      .filter(([element, text]) => /[a-z]{2}/i.test(text ?? "") && !element.closest(skipped))
      .map(([element, text]) => ({
        place: element.localName,
        text,
        isInProgram: !!element.closest(".blocklySvg, [role=menuitem]:has(.outline-swatch)"),
        isInDrawer: !!element.closest(".blocklyFlyout, .help-sheet"),
      })),
  );

function sticksOut(inner, outer, axis) {
  const [start, end] = axis === "x" ? ["left", "right"] : ["top", "bottom"];
  return inner[start] < outer[start] - SLACK[axis] || inner[end] > outer[end] + SLACK[axis];
}

/** What a rectangle runs out of, on its way up from `element`. What scrolls can be reached. */
function overrun(rect, element, axis) {
  let isInFlow = true;
  for (let box = element; box; box = box.parentElement) {
    const style = getComputedStyle(box);
    const overflow = axis === "x" ? style.overflowX : style.overflowY;
    const isBox =
      box instanceof SVGElement
        ? !box.ownerSVGElement
        : !["inline", "contents"].includes(style.display);
    if (!isBox) continue;
    if (/auto|scroll/.test(overflow) && (axis === "y" || box.matches(SCROLL_SIDEWAYS))) {
      [rect, isInFlow] = [box.getBoundingClientRect(), true];
    }
    const holds = overflow !== "visible" || isInFlow;
    // Further up, a box that is too short only makes the page longer.
    if (axis === "y" && !box.matches("span")) isInFlow = false;
    if (holds && sticksOut(rect, box.getBoundingClientRect(), axis)) return nameOf(box);
    if (style.position === "fixed") break;
    if (style.position === "absolute") isInFlow = false;
  }
  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return sticksOut(rect, view, axis) ? "the window" : undefined;
}

function isTooNarrow(field, text) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  return room > 0 && pen.measureText(text).width > room + SLACK.x;
}

/** The translated texts that are clipped, or run out of their box or the window. */
window.cutOffIn = (part, skipped) =>
  [...document.querySelectorAll(part)].flatMap((root) => {
    const counts = (element, text) =>
      TRANSLATED.test(text) && !element.closest(skipped) && isShown(element);
    const texts = [...textsIn(root)].filter((text) => counts(text.parentElement, text.data));
    const overruns = texts.flatMap((text) => {
      const range = document.createRange();
      range.selectNodeContents(text);
      const rect = range.getBoundingClientRect();
      const box =
        rect.width > 0 &&
        (overrun(rect, text.parentElement, "x") ?? overrun(rect, text.parentElement, "y"));
      return box ? `${nameOf(text.parentElement.closest("[class]"))} runs out of ${box}` : [];
    });
    const narrow = [...root.querySelectorAll("input[placeholder], select")].filter((field) => {
      const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
      return counts(field, text) && isTooNarrow(field, text);
    });
    return [...overruns, ...narrow.map((field) => `${nameOf(field)} is too narrow`)];
  });
