// Margins in place of a flex box's gap, which came with iOS 14.5 and Chrome 84. A stylesheet
// cannot do this: it does not know which boxes end up flex, where lines wrap, or where there is bare text.

/** The inline styles that were set here, to be taken off before measuring again. @type {[HTMLElement, string][]} */
let changes = [];

/** @param {HTMLElement} element @param {string} property @param {string} value */
function change(element, property, value) {
  element.style.setProperty(property, value);
  changes.push([element, property]);
}

/** A margin that is already as wide as the gap is left alone, since it may be "auto". @param {Node} item @param {string} side @param {string} gap */
function addMargin(item, side, gap) {
  if (!(item instanceof Element) || !parseFloat(gap)) return;
  const property = `margin-${side}`;
  const own = parseFloat(getComputedStyle(item).getPropertyValue(property)) || 0;
  if (own < parseFloat(gap)) change(/** @type {HTMLElement} */ (item), property, `${own + parseFloat(gap)}px`);
}

/** @param {Element} box @returns {Node[]} */
function itemsOf(box) {
  return [...box.childNodes].flatMap((node) => {
    if (!(node instanceof Element)) return node instanceof Text && node.data.trim() ? [node] : [];
    const { display, position } = getComputedStyle(node);
    if (display === "contents") return itemsOf(node);
    return display === "none" || position === "absolute" || position === "fixed" ? [] : [node];
  });
}

/** @param {Node[]} items @param {string} gap @param {string[]} sides the one before an item, and the one after */
function spaceAlong(items, gap, [before, after]) {
  items.slice(1).forEach((item, i) => {
    if (items[i] instanceof Element) addMargin(items[i], after, gap);
    else addMargin(item, before, gap);
  });
}

/** @param {Node[]} items @param {string} gap */
function spaceLines(items, gap) {
  const [first, ...others] = items.filter((item) => item instanceof Element);
  const below = others.filter((item) => item.getBoundingClientRect().top >= first.getBoundingClientRect().bottom);
  for (const item of below) addMargin(item, "top", gap);
}

/** @param {HTMLElement} box */
function space(box) {
  const { direction, display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
  if (!display.endsWith("flex") || !(parseFloat(rowGap) || parseFloat(columnGap))) return;
  // Chrome 84 to 86 fail the test below, yet have gaps.
  change(box, "gap", "0");
  const items = itemsOf(box);
  if (flexDirection.startsWith("column")) return spaceAlong(items, rowGap, ["top", "bottom"]);
  // A logical margin would follow the item's own direction, and a name or a code may have another than its box.
  spaceAlong(items, columnGap, direction === "rtl" ? ["right", "left"] : ["left", "right"]);
  if (flexWrap !== "nowrap") spaceLines(items, rowGap);
}

function spacePage() {
  for (const [element, property] of changes) element.style.removeProperty(property);
  changes = [];
  /** @type {NodeListOf<HTMLElement>} */
  const boxes = document.querySelectorAll("body *:not(i)");
  // The innermost come first, since their sizes decide where the outer ones wrap.
  [...boxes].reverse().forEach(space);
}

/** Seeds and words come and go all through a move, and hold no boxes. @param {MutationRecord} record */
const addsBoxes = (record) => [...record.addedNodes].some((node) => node instanceof Element && node.childElementCount > 0);

// No query tells a flex box's gap from a grid's, but "inset" came at the same time.
if (!CSS.supports("inset", "0")) {
  spacePage();
  addEventListener("resize", spacePage);
  new MutationObserver((records) => records.some(addsBoxes) && spacePage()).observe(document.body, { childList: true, subtree: true });
}
