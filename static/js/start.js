// Where the bundle begins. The order matters: each of these may rely on those above it.
import "./polyfills/replace-children.js";
import "./polyfills/animate.js";
import "./polyfills/pointer-events.js";
import "./polyfills/focus-visible.js";
import "./polyfills/flex-gap.js";
import "./htmx.js";
import "./plain.js";
import "./main.js";
