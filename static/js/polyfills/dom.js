// Small things that old browsers lack, or have under another name.

// iOS 14 and Chrome 86.
if (!Element.prototype.replaceChildren) {
  Element.prototype.replaceChildren = function (...nodes) {
    this.textContent = "";
    this.append(...nodes);
  };
}

// iOS 14.5.
const prefixedAudio = /** @type {Window & {webkitAudioContext?: typeof AudioContext}} */ (window).webkitAudioContext;
if (!window.AudioContext && prefixedAudio) window.AudioContext = prefixedAudio;
