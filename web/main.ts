import { GlowbenchApp } from "./app/glowbench-app";
import "./compiler/compiler";
import { isPlayOnly } from "./app/routes";
import { prepareForOffline } from "./offline/offline";
import { benchSandbox } from "./sandbox/sandbox";
import { applySettings } from "./settings";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/dialogs.css";
import { controls } from "./widgets/controls";

document.adoptedStyleSheets = [controls.styleSheet!];
// Started now, so that it is ready by the time the first program has been compiled.
benchSandbox();
await applySettings();
document.body.prepend(new GlowbenchApp());
if (!isPlayOnly) prepareForOffline();
