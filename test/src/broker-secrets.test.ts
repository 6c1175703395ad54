import { inflateSync, unzipSync } from "fflate";
import assert from "node:assert/strict";
import { it } from "node:test";
import { zipProjects } from "../../src/files/archive";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";
import { toLinkHash } from "../../src/project/share-link";

const text = (bytes) => Buffer.from(bytes).toString();

/** What each way in or out makes of the address. The ways out are read without our own reader. */
const ways = {
  opened: (project) => parseProject(JSON.stringify(project)),
  file: (project) => JSON.parse(serializeProject(project)),
  zip: (project) => JSON.parse(text(Object.values(unzipSync(zipProjects([project])))[0])),
  link: (project) =>
    JSON.parse(
      text(inflateSync(Buffer.from(toLinkHash(project).replace(/^.*?-/, ""), "base64url"))),
    ),
};

const addresses = [
  ["wss://ada:hush@school.example:9001/mqtt?token=hush#hush", "wss://school.example:9001/mqtt"],
  ["ws://ada@school.example/", "ws://school.example/"],
  [" mqtts://ada:h@sh@school.example ", "mqtts://school.example"],
  ["ws://school.example/mqtt#hush", "ws://school.example/mqtt"],
  ["ws://school.example:9001", "ws://school.example:9001"],
  ["ws://ada:12/hush@school.example", undefined],
  ["ws://ada:12#hush@school.example", undefined],
  ["ws://ada:100%@school.example", undefined],
  ["ada:hush@school.example", undefined],
  ["school.example?token=hush", undefined],
];

for (const [name, way] of Object.entries(ways)) {
  it(`leaves a broker's secrets out of a project: ${name}`, () => {
    const project = projectOf("Weather", "sensehat", "");
    for (const [broker, left] of addresses) {
      assert.equal(way({ ...project, broker }).broker, left, broker);
    }
  });
}
