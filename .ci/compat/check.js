// Fails if the built styles or the scripts need more than the oldest browsers have. Run it from the top of a clone.
import { readFileSync } from "node:fs";
import { allowed } from "./allowed.js";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const found = [...checkStyles(readFileSync("static/built/app.css", "utf8")), ...checkScripts("tsconfig.json")];
const faults = found.filter(({ feature }) => !Object.hasOwn(allowed, feature));
for (const { place, feature, browsers } of faults) console.error(`${place}: ${feature} is missing from ${browsers.join(" and ")}`);
if (faults.length > 0) {
  console.error("docs/devices.md says how to guard a feature.");
  process.exitCode = 1;
}
