import "@fontsource-variable/nunito/wght.css";
import "./browsers/stand-ins";
import { GlowbenchApp } from "./app/glowbench-app";
import { exampleHash, isPlayOnly } from "./workbench/routes";
import { compiler } from "./compiler/compiler";
import { prepareForOffline } from "./offline/offline";
import { recall } from "./rooms/saved";
import { benchSandbox } from "./sandbox/sandbox";
import { applySettings } from "./settings";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";

// Started now, so that it is ready by the time the first program has been compiled.
benchSandbox();
// An example comes compiled, and has the line to itself until it runs.
if (!location.hash.startsWith(exampleHash(""))) compiler.prepare();
// Blockly measures each word once, so the typeface must be there first.
const typeface = document.fonts.load('1em "Nunito Variable"').catch(console.warn);
await Promise.all([applySettings(), typeface]);
document.body.prepend(new GlowbenchApp());
if (!isPlayOnly) prepareForOffline();
// A teacher's tab takes hand-ins on the home screen, too.
if (recall("membership")) void import("./rooms/membership");
