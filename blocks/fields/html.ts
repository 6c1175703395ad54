type Attributes = Readonly<Record<string, string | number | boolean>>;

/** Children that are strings go in as text. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function button(
  attributes: Attributes,
  press: (event: MouseEvent) => void,
  ...children: readonly (Node | string)[]
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", press);
  return made;
}

/** Where a pointer is in an element, from 0 to 1 each way while it is inside. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** `begin` gives what to do at each spot of a drag, the first one too. */
export function followDrags(
  area: HTMLElement,
  begin: (first: Spot) => (spot: Spot) => void,
  end?: () => void,
): void {
  let drag: { readonly pointerId: number; readonly move: (spot: Spot) => void } | undefined;
  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => {
    const { left, top, width, height } = area.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  };
  area.style.touchAction = "none";
  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    area.setPointerCapture(event.pointerId);
    drag = { pointerId: event.pointerId, move: begin(spotOf(event)) };
    drag.move(spotOf(event));
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerId === drag?.pointerId) drag.move(spotOf(event));
  });
  area.addEventListener("lostpointercapture", () => {
    drag = undefined;
    end?.();
  });
}
