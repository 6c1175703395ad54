import { currentLanguage, say } from "../../speech/reader";
import { fetchLocale } from "../language";
import { Signal } from "../widgets/signal";

/** The first screen, and its first program, get the line to themselves. */
const HEAD_START_MS = 5000;

export const offlineChanged: Signal = new Signal();

let registration: ServiceWorkerRegistration | undefined;

async function register(): Promise<void> {
  registration = await navigator.serviceWorker.register("service-worker.js");
  // The language came before the worker, which keeps only those that are asked of it.
  navigator.serviceWorker.addEventListener(
    "controllerchange",
    () => void fetchLocale(currentLanguage()).catch(console.warn),
  );
  const follow = (): void => {
    registration?.installing?.addEventListener("statechange", () => offlineChanged.emit());
    offlineChanged.emit();
  };
  registration?.addEventListener("updatefound", follow);
  follow();
}

/** Has the browser keep all of Glowbench, where it is allowed to. */
export function prepareForOffline(): void {
  if (isSecureContext) setTimeout(() => void register().catch(console.warn), HEAD_START_MS);
}

export function offlineStatus(): string {
  if (!isSecureContext) {
    return say("To work offline, Glowbench needs an address that starts with https://.");
  }
  if (!registration?.active) return "";
  return registration.waiting
    ? say("An update is ready. It starts after all Glowbench tabs have been closed.")
    : say("Glowbench now works without a network, too.");
}
