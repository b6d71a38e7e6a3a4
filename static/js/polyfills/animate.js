// Element.animate, which came with iOS 13.4, as a CSS animation. It returns nothing that can be controlled.

/** The names of the keyframes made so far, by their text. @type {Map<string, string>} */
const names = new Map();

/** @param {Keyframe[] | PropertyIndexedKeyframes} keyframes @returns {Keyframe[]} */
function asList(keyframes) {
  if (Array.isArray(keyframes)) return keyframes;
  return Object.entries(keyframes).flatMap(([property, values]) => spread([values].flat().map((value) => ({ [property]: value }))));
}

/** Gives evenly spaced offsets to frames that have none. @param {Keyframe[]} frames */
const spread = (frames) => frames.map((frame, i) => ({ offset: frames.length > 1 ? i / (frames.length - 1) : 1, ...frame }));

/** @param {Keyframe} frame */
function frameText({ offset, easing, ...properties }) {
  const { style } = document.createElement("i");
  Object.assign(style, properties, { animationTimingFunction: easing ?? "" });
  return `${100 * Number(offset)}%{${style.cssText}}`;
}

/** The content security policy allows no new stylesheet, so the keyframes join the page's own. @param {Keyframe[]} frames */
function nameFor(frames) {
  const text = spread(frames).map(frameText).join("");
  if (!names.has(text)) {
    const sheet = document.styleSheets[0];
    names.set(text, `flight-${names.size}`);
    sheet.insertRule(`@keyframes ${names.get(text)}{${text}}`, sheet.cssRules.length);
  }
  return names.get(text);
}

/** @this {HTMLElement} @param {Keyframe[] | PropertyIndexedKeyframes} keyframes @param {number | KeyframeAnimationOptions} options */
function animate(keyframes, options) {
  /** @type {KeyframeAnimationOptions} */
  const timing = typeof options === "number" ? { duration: options } : options;
  const { duration = 0, easing = "linear", delay = 0, iterations = 1, direction = "normal", fill = "none" } = timing;
  const count = iterations === Infinity ? "infinite" : iterations;
  this.style.animation = `${duration}ms ${easing} ${delay}ms ${count} ${direction} ${fill} ${nameFor(asList(keyframes))}`;
  // Left in place, it would run again whenever the element is moved.
  if (fill !== "forwards" && fill !== "both") this.addEventListener("animationend", clear);
}

/** @this {HTMLElement} @param {Event} event */
function clear(event) {
  if (event.target !== this) return;
  this.style.animation = "";
  this.removeEventListener("animationend", clear);
}

if (!Element.prototype.animate) Object.assign(Element.prototype, { animate });
