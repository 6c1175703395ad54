import { expect } from "@esm-bundle/chai";
import { html, nothing, render } from "lit";
import "../../../web/bench/shared-picture";
import { Camera } from "../../../web/surface/camera";
import { anywhere } from "../../../web/surface/placing";
import { Surface } from "../../../web/surface/surface";
import "../../../web/surface/surface-view";
import { Signal } from "../../../web/widgets/signal";
import { button, device, eventually, page, touch, useTouchScreen } from "../../support/elements";
import { drag, middleOf } from "../../support/tiles";

const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** A metre is 100 pixels. */
const framing = { leastScale: 10, fittedScale: 100, mostScale: 400, margin: { x: 1, y: 1 } };

const wholeMetres = {
  hasCells: true,
  nearest: ({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 }),
  next: (place, { x, y }) => ({ x: place.x + x, y: place.y + y }),
  around: ({ x, y }) => [-1, 0, 1].map((off) => wholeMetres.nearest({ x: x + off, y })),
};

/** A toy kind: squares, half a metre wide, that a click turns from blue to red. */
class Squares {
  shape = { size: 0.25, corners: CORNERS, box: { width: 2, height: 2 } };
  things = [];
  told = [];
  changed = new Signal<[unknown[], boolean]>();

  constructor(public placing = anywhere(() => 0.1)) {}

  show(devices) {
    this.things = devices.map(({ id, at: [x, y] }) => ({ id, centre: { x, y }, colour: "blue" }));
    return this;
  }
  watch = (listener) => this.changed.on((news) => listener(...news));
  describe = ({ id }) => `Square ${id}`;
  paint({ colour }, { pen }) {
    pen.fillStyle = colour;
    pen.fillRect(-1, -1, 2, 2);
  }
  press(square, press, spot) {
    this.told.push(`${press} ${square.id}${spot?.x > 0.5 ? " at the right" : ""}`);
    if (press !== "click") return;
    square.colour = "red";
    this.changed.emit([[square], false]);
  }
  lift(squares) {
    this.told.push(`lift ${squares.map(({ id }) => id)}`);
  }
  putDown(landings) {
    for (const { thing, centre } of landings) thing.centre = centre;
  }
  get places() {
    return this.things.map(({ id, centre }) => `${id} ${[centre.x, centre.y].map(toTenths)}`);
  }
}

const toTenths = (metres: number) => Math.round(metres * 10) / 10;
const devicesAt = (places) => Object.entries(places).map(([id, at]) => ({ id, at }));
const view = (surface) =>
  html`<surface-view .surface=${surface} style="height: 500px"></surface-view>`;

const frame = document.createElement("div");
frame.style.cssText = "position: fixed; inset: 0 auto auto 0; width: 700px";

async function lay(template) {
  render(template, document.body.appendChild(frame));
  await eventually(() => expect(frame.querySelector("[data-device]").offsetLeft).to.be.above(50));
}

/** Through its picture, as the bench lays a kind out. */
async function laySquares(places = { a: [0, 0], b: [1, 0], c: [1, 1] }, placing?) {
  const squares = new Squares(placing);
  const picture = { framing, layer: () => squares, render: (_, surface) => view(surface) };
  const context = { bench: {}, devices: devicesAt(places), marked: new Set() };
  await lay(html`<shared-picture .picture=${picture} .context=${context}></shared-picture>`);
  return squares;
}

async function beside(id: string, across: number, down = 0) {
  const { x, y } = await middleOf(page, id);
  return { x: x + across, y: y + down };
}

function colourAt({ x, y }) {
  const pen = frame.querySelector("canvas").getContext("2d");
  return [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
}

async function type(keys: string) {
  await page.getByRole("application").focus();
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const seeWidth = (id: string, pixels: number) =>
  eventually(async () =>
    expect((await device(page, id).boundingBox()).width).to.be.closeTo(pixels, 0.5),
  );

describe("a toy kind of squares on the surface", () => {
  afterEach(() => {
    render(nothing, frame);
    frame.removeAttribute("dir");
    frame.remove();
  });

  it("is drawn and named, and is pressed on its shape and nowhere else", async () => {
    const squares = await laySquares();
    await page.getByRole("img", { name: "Square b" }).waitFor();
    const [inCorner, outside] = [await beside("a", 20, 20), await beside("b", -29)];
    for (const { x, y } of [inCorner, outside]) await page.mouse.click(x, y);
    expect(squares.told).to.eql(["click a at the right"]);
    const middles = [await middleOf(page, "a"), await middleOf(page, "b")];
    await eventually(() =>
      expect(middles.map(colourAt)).to.eql([
        [255, 0, 0],
        [0, 0, 255],
      ]),
    );
  });

  it("is told when one is held down, and then let go or pulled away", async () => {
    const squares = await laySquares();
    for (const id of ["a", "b"]) {
      const { x, y } = await middleOf(page, id);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await eventually(() => expect(squares.told).to.include(`down ${id}`));
      if (id === "b") await page.mouse.move(x + 30, y);
      await page.mouse.up();
    }
    expect(squares.told).to.eql(["down a", "up a", "down b", "dragged b", "lift b"]);
  });

  it("is chosen by a box and by clicks, and the chosen are dragged to anywhere", async () => {
    const squares = await laySquares();
    await page.keyboard.down("Shift");
    await drag(page, await beside("a", -40, -40), await beside("b", 40, 40));
    for (const id of ["b", "c"]) await device(page, id).click();
    await page.keyboard.up("Shift");
    await drag(page, await middleOf(page, "a"), await beside("a", 70, -20));
    expect(squares.told).to.include("lift a,c").and.not.include("click b");
    expect(squares.places).to.eql(["a 0.7,-0.2", "b 1,0", "c 1.7,0.8"]);
  });

  it("is pressed where it has wandered to, and the upper of two takes the press", async () => {
    const squares = await laySquares();
    await device(page, "c").hover();
    squares.things[2].centre = { x: 0.2, y: 0 };
    squares.changed.emit([[squares.things[2]], true]);
    const { x, y } = await middleOf(page, "a");
    for (const across of [10, -15]) await page.mouse.click(x + across, y);
    expect(squares.told).to.eql(["click c", "click a"]);
  });

  it("is zoomed by the wheel, a button and two fingers, and panned", async () => {
    await laySquares();
    const before = await middleOf(page, "a");
    await page.mouse.move(before.x, before.y);
    await page.mouse.wheel(0, -400);
    await seeWidth("a", 100);
    await drag(page, { x: 20, y: 20 }, { x: 60, y: 20 });
    await eventually(async () =>
      expect((await middleOf(page, "a")).x).to.be.closeTo(before.x + 40, 1.5),
    );
    await button(page, "Zoom in on the table").click();
    await seeWidth("a", 140);
    await useTouchScreen();
    const fingers = (...across) => across.map((x) => ({ x, y: 15 }));
    await touch("touchStart", ...fingers(20, 220));
    await touch("touchMove", ...fingers(20, 120));
    await touch("touchEnd");
    await seeWidth("a", 70);
  });

  it("is pressed, chosen, carried and zoomed by keys, which go from one to the next", async () => {
    const squares = await laySquares();
    await type("ArrowRight x ArrowDown Enter x m ArrowLeft ArrowLeft ArrowUp Enter");
    expect(squares.told).to.eql(["down c", "up c", "lift b,c"]);
    await type("m ArrowDown Escape +");
    expect(squares.places).to.eql(["a 0,0", "b 0.8,-0.1", "c 0.8,0.9"]);
    await seeWidth("a", 70);
  });

  it("lands in the nearest free cell if it asks for a grid", async () => {
    const squares = await laySquares(undefined, wholeMetres);
    await drag(page, await middleOf(page, "a"), await beside("b", 20, 10));
    expect(squares.places).to.eql(["a 2,0", "b 1,0", "c 1,1"]);
  });

  it("shares the surface with a kind on a grid, whose steps they take together", async () => {
    const free = new Squares().show(devicesAt({ a: [0.3, 0.6] }));
    const inCells = new Squares(wholeMetres).show(devicesAt({ b: [1, 0] }));
    await lay(view(new Surface([inCells, free], new Camera(() => framing))));
    await type("x ArrowDown x");
    await drag(page, await middleOf(page, "a"), await beside("a", 80, 20));
    expect([...free.places, ...inCells.places]).to.eql(["a 1.3,0.6", "b 2,0"]);
  });

  it("is not mirrored in a language that runs from right to left", async () => {
    frame.dir = "rtl";
    const squares = await laySquares();
    expect((await middleOf(page, "b")).x - (await middleOf(page, "a")).x).to.be.closeTo(100, 0.5);
    await device(page, "b").click();
    expect(squares.told).to.eql(["click b"]);
  });
});
