// The floor in the page, with every board walking about, flashing and sending, and with robots.
import type { Page } from "playwright-core";
import { spotsFor } from "../../src/project/arrangements";
import type { Project, ProjectDevice } from "../../src/project/project";
import { projectOf } from "../../src/project/project-file";
import { withTrack } from "../../src/project/robot-edits";
import { SCREEN, withProject, type Screen } from "./browser";
import { figure, type Figure } from "./figures";

const WATCHED_MS = 5000;

/** A screen of 60 Hz gives a little less than 60 if a single frame is late. */
const FULL_RATE = 59;

const SOURCE = `
radio.setGroup(1)
radio.setTransmitPower(1)
radio.onReceivedNumber(function (n) {
    led.toggle(n % 5, Math.idiv(n, 5))
})
basic.forever(function () {
    basic.pause(randint(500, 1500))
    radio.sendNumber(randint(0, 24))
})
`;

const ROBOT_SOURCE = `
robot.setHeadlights(RobotColour.Red)
basic.forever(function () {
    if (robot.distance() < 5) {
        robot.stop()
    } else if (robot.seesLine(RobotSide.Left) && robot.seesLine(RobotSide.Right)) {
        robot.drive(RobotWay.Forwards, 60)
    } else if (robot.seesLine(RobotSide.Left)) {
        robot.setWheels(20, 60)
    } else if (robot.seesLine(RobotSide.Right)) {
        robot.setWheels(60, 20)
    }
})
basic.forever(function () {
    robot.setGlow(Math.randomBoolean() ? RobotColour.Green : RobotColour.Blue)
    led.toggle(randint(0, 4), randint(0, 4))
    basic.pause(100)
})
`;

/** Each follows an oval inside a box, with its sonar and all its lights on. */
function swarmOf(count: number): Project {
  const project = projectOf("Swarm", "microbit", ROBOT_SOURCE);
  const program = { ...project.programs[0], uses: ["robot"] };
  const devices = Array.from({ length: count }, (_, index): ProjectDevice => ({
    id: String(index + 1),
    program: program.id,
    robot: "maqueen",
  }));
  return withTrack(withTrack({ ...project, programs: [program], devices }, "oval"), "box");
}

function hallOf(count: number): Project {
  const project = projectOf("Hall", "microbit", SOURCE);
  const [{ id: program }] = project.programs;
  const spots = spotsFor("square", count, 2);
  const devices = spots.map((at, index) => ({ id: String(index + 1), program, at, wanders: true }));
  return { ...project, devices };
}

async function watchFloor(page: Page): Promise<{ frames: number; speed: number }> {
  await page.locator("floor-view canvas").waitFor();
  await page.waitForTimeout(3000);
  return page.locator(SCREEN).evaluate(async ({ workbench: { bench } }: Screen, ms) => {
    const [began, virtualBegan] = [await new Promise(requestAnimationFrame), bench.run!.time];
    let [frames, now] = [0, began];
    for (; now < began + ms; frames++) now = await new Promise(requestAnimationFrame);
    const took = now - began;
    return { frames: (1000 * frames) / took, speed: (bench.run!.time - virtualBegan) / took };
  }, WATCHED_MS);
}

export async function* measure(): AsyncIterable<Figure> {
  for (const count of [30, 100, 1000]) {
    const goal = (atLeast: number): object => (count === 100 ? { atLeast } : {});
    const { frames, speed } = await withProject(hallOf(count), watchFloor);
    yield figure(`${count} boards on the floor, frames`, frames, "a second", goal(FULL_RATE));
    yield figure(`${count} boards on the floor, speed`, speed, "× real time", goal(0.98));
  }
  const { frames, speed } = await withProject(swarmOf(10), watchFloor);
  yield figure("ten robots, frames", frames, "a second", { atLeast: FULL_RATE });
  yield figure("ten robots, speed", speed, "× real time", { atLeast: 0.98 });
}
