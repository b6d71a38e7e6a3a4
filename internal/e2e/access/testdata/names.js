// Returns what is wrong with the way that some names are drawn. They all run against the page's direction.
(pattern => {
  const names = new RegExp(pattern, "gu");
  const faults = [];

  // Whatever its neighbours happen to be today, a name must be isolated: in text, options, labels and the title.
  const mustBeIsolated = text => {
    let bare = text;
    for (let before = ""; before !== bare;) {
      before = bare;
      bare = bare.replace(/[\u2066-\u2068][^\u2066-\u2069]*\u2069/gu, "");
    }
    if (bare.match(names)) faults.push(`a bare name in "${text.trim()}"`);
  };
  for (const element of document.querySelectorAll("*")) {
    for (const attribute of ["aria-label", "title", "alt", "label"]) mustBeIsolated(element.getAttribute(attribute) ?? "");
    if (element.closest("bdi, [dir=auto]")) continue;
    if (element.matches("input:not([type]), input[type=text]")) mustBeIsolated(element.value);
    for (const node of element.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) mustBeIsolated(node.data);
    }
  }

  // The rest is measured. Each block's characters are listed as written, with where they are drawn.
  const blocks = new Map();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    let block = node.parentElement;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    const characters = blocks.get(block) ?? [];
    for (let at = 0; at < node.length; at++) characters.push({node, at, text: node.data[at]});
    blocks.set(block, characters);
  }
  const boxOf = ({node, at}) => {
    const range = document.createRange();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect();
  };
  const isSeen = character => /[\p{L}\p{N}\p{P}]/u.test(character.text) && boxOf(character).width > 0;
  const outOfOrder = (first, second, fromTheRight) => {
    if (!first || !second || first === second) return false;
    const [a, b] = [boxOf(first), boxOf(second)];
    const onOneLine = a.top + a.height / 2 > b.top && a.top + a.height / 2 < b.bottom;
    return onOneLine && a.x > b.x !== fromTheRight;
  };
  for (const [block, characters] of blocks) {
    const text = characters.map(character => character.text).join("");
    const fromTheRight = getComputedStyle(block).direction === "rtl";
    for (const found of text.matchAll(names)) {
      const end = found.index + found[0].length;
      const name = characters.slice(found.index, end).filter(isSeen);
      const [before, after] = [characters.slice(0, found.index).findLast(isSeen), characters.slice(end).find(isSeen)];
      if (outOfOrder(before, name[0], fromTheRight) || outOfOrder(name.at(-1), after, fromTheRight)) {
        faults.push(`${found[0]} reorders "${text.trim()}"`);
      }
      if (outOfOrder(name[0], name.at(-1), /\p{Script=Arabic}/u.test(found[0]))) faults.push(`${found[0]} is jumbled in "${text.trim()}"`);
    }
  }
  return faults;
})
