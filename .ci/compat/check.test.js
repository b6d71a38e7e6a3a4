import assert from "node:assert/strict";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const notOfSeveral = ":not() of more than one simple selector";

/** Some styles, and the features in them that are faults. */
const styles = {
  "a{width:clamp(1px,2vw,3px)}": ["clamp()"],
  "a{--u:min(1px,2vw)}": ["min()"],
  "a{inset:0;aspect-ratio:1}": ["inset", "aspect-ratio"],
  "a{height:1dvh;overflow:clip}": ["dvh", "overflow: clip"],
  "a{color:color-mix(in srgb,red,blue)}": ["color-mix()"],
  "a{background:linear-gradient(#000 0 9px,#fff)}": ["a colour stop with two positions"],
  "a:is(b),a:has(b),a:not(b,i){top:0}": [":is", ":has", notOfSeveral],
  "a:focus-visible{top:0}": [":focus-visible"],
  "@container (width>1px){a{top:0}}@media (width>1px){a{top:0}}": ["@container", "a range in @media"],
  "a{user-select:none}": ["user-select"],
  "a{width:1px;width:min(var(--a),1px)}": ["min()"],
  "@supports (display:grid){a{inset:0}}": ["inset"],
  "@supports not (inset:0){a{inset:0}}": ["inset"],
  "a{--u:min(1px,2vw)}@supports not (width:min(1px,2px)){b{--u:1px}}": ["min()"],

  "a{clip:rect(0 0 0 0);color:#0008;background:linear-gradient(#000 0,#fff 9px)}": [],
  "a{-webkit-user-select:none;user-select:none}": [],
  "a{width:1px;width:min(1px,2vw)}": [],
  "a{--u:min(1px,2vw)}@supports not (width:min(1px,2px)){a{--u:1px}}": [],
  "@supports (height:1dvh){a{--screen:100dvh}}": [],
  "@supports selector(:has(*)){a:has(b){inset:0}}": [],
  "a.focus-visible{top:0}a:focus-visible{top:0}": [],
};

for (const [text, want] of Object.entries(styles)) {
  test(text, () => assert.deepEqual(checkStyles(text).map((fault) => fault.feature), want));
}

test("a script's features are faults unless its file tests for them", () => {
  const faults = checkScripts(fileURLToPath(new URL("testdata/tsconfig.json", import.meta.url)));
  assert.deepEqual(faults.filter((fault) => !fault.place.includes("unguarded.js")), []);
  assert.deepEqual(faults.map((fault) => fault.feature), [
    "requestSubmit", "submitter", "replaceChildren", "finished", "Animation", ":is", notOfSeveral,
    "at", "replaceAll", "hasOwn", "structuredClone", "timeout", "ResizeObserver",
  ]);
});
