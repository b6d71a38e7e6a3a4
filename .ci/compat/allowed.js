// Features that may be used unguarded although an old browser lacks them, each with the reason.

const polyfilled = "static/js/polyfills supplies it";
const onPaper = "an old browser prints with its own page settings";

/** @type {Record<string, string>} */
export const allowed = {
  animate: polyfilled,
  pointerType: polyfilled,
  replaceChildren: polyfilled,
  exitFullscreen: "it is called only in full screen",

  "@media (forced-colors)": "such a browser has no forced colours",
  "forced-color-adjust": "such a browser has no forced colours",
  "@media (prefers-color-scheme)": "the page stays light",
  "color-scheme": "the page stays light",
  "@media (prefers-reduced-motion)": "Chrome before 74 cannot say, so things move",
  "accent-color": "a tick box keeps the system's colour",
  cursor: "such a tablet has no mouse",
  "font-family: ui-monospace": "the next font in the list is used",

  "@page": onPaper,
  "break-after: avoid": onPaper,
  page: onPaper,
  size: onPaper,
};
