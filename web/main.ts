import { GlowbenchApp } from "./app/glowbench-app";
import "./compiler/compiler";
import { isPlayOnly } from "./app/routes";
import { prepareForOffline } from "./offline/offline";
import { recall } from "./rooms/saved";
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
// A teacher's tab takes hand-ins on the home screen, too.
if (recall("membership")) void import("./rooms/membership");
