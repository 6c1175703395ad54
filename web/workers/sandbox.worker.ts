// Runs users' programs. The sandbox's frame starts it, and hands it a port to the page.
import { expose } from "comlink";
import { SessionHost } from "../sandbox/session-host";

self.addEventListener(
  "message",
  ({ ports: [port] }: MessageEvent) => {
    expose(new SessionHost(), port);
    port.postMessage("ready");
  },
  { once: true },
);
