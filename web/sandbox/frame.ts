// A frame with no origin and no network, whose only job is to start a worker that inherits both.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The frame inherits the page's policy too, and index.html admits this script by its hash. */
const STARTER =
  "onmessage = ({ source, data, ports }) => { if (source === parent) " +
  "new Worker(URL.createObjectURL(new Blob([data]))).postMessage(0, ports); };";

export function createFrame(): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${STARTER}</script>`;
  return frame;
}

/** Puts the frame on the page and runs a script in its worker. Resolves once that has spoken. */
export async function startWorker(frame: HTMLIFrameElement, url: string): Promise<MessagePort> {
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const [script] = await Promise.all([response.text(), loaded]);
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow!.postMessage(script, "*", [port2]);
  await new Promise((resolve) => (port1.onmessage = resolve));
  return port1;
}
