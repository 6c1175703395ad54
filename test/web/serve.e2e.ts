import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { it } from "node:test";
import { CLI, glowbench, scratch, write } from "../support/cli";
import { button, openPage } from "../support/page";
import { enterRoom } from "../support/rooms";

const selfSigned =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=classroom.test";
execFileSync("openssl", `${selfSigned} -keyout key.pem -out cert.pem`.split(" "), {
  cwd: scratch,
  stdio: "ignore",
});
const tls = ["--cert", "cert.pem", "--key", "key.pem"];

it("serves rooms over HTTPS, and says why a ws:// broker won't do there", async (t) => {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0", ...tls], { cwd: scratch });
  t.after(() => server.kill());
  const [, port] = /https:\/\/127\.0\.0\.1:(\d+)/.exec(String(await once(server.stdout, "data")));
  const page = await openPage(`https://classroom.test:${port}/`, { ignoreHTTPSErrors: true });
  await enterRoom(page);
  await button(page, "Leave the room").click();

  await page.getByLabel("Room code").fill("K7QM");
  await button(page, "Join").click();
  await page.getByText("A room code has 12 letters").waitFor();
  await page.getByText("Use another broker").click();
  await page.getByLabel("The broker's address").fill(`ws://classroom.test:${port}/mqtt`);
  await button(page, "Open a new room").click();
  await page.getByText("won't let it open a ws:// address").waitFor();
});

it("names what is wrong with a certificate or a broker's address", () => {
  const faults = [
    [["--cert", "none.pem", "--key", "key.pem"], /no file “none.pem”/],
    [["--cert", write("text.pem", "hello"), "--key", "key.pem"], /both in PEM/],
    [[...tls, "--broker", "ws://127.0.0.1"], /must start with wss:\/\//],
  ];
  for (const [options, fault] of faults) {
    assert.match(glowbench("serve", "--port", "0", ...options).stderr, fault);
  }
});
