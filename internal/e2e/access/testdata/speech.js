// Stands in for a browser's speech, which a test machine lacks. The argument is a browser from speech_browsers_test.go.
// Tests read `said`, `voice` and `tag`, and call `voicesArrive`.
((browser) => {
  let listed = browser.LateVoices ? [] : browser.Voices;
  let queue = [];
  let timer = 0;
  let everTapped = false;
  let spokenInATap = false;
  addEventListener("click", (event) => (everTapped ||= event.isTrusted), true);
  const inATap = () => window.event?.type === "click" && window.event.isTrusted;

  function sayNext() {
    const line = queue.shift();
    timer = queue.length > 0 ? setTimeout(sayNext) : 0;
    if (line.voice?.Error) return line.onerror?.({ error: line.voice.Error });
    line.onstart?.({});
    if (line.text) {
      window.said.push(line.text);
      window.voice = line.voice.name;
      window.tag = line.lang;
    }
    line.onend?.({});
  }

  const synthesis = browser.NoEvents ? {} : new EventTarget();
  Object.defineProperty(synthesis, "speaking", { get: () => queue.length > 0 });
  synthesis.getVoices = () => [...listed];
  synthesis.cancel = () => {
    for (const line of queue) setTimeout(() => line.onerror?.({ error: "canceled" }));
    queue = [];
    clearTimeout(timer);
    timer = 0;
  };
  synthesis.speak = (line) => {
    spokenInATap ||= inATap();
    if (browser.DropsUntilSpokenInATap && !spokenInATap) return;
    if (browser.RefusesUntilTapped && !everTapped) return void setTimeout(() => line.onerror?.({ error: "not-allowed" }));
    queue.push(line);
    timer ||= setTimeout(sayNext);
  };

  window.said = [];
  window.voicesArrive = (count) => {
    listed = browser.Voices.slice(0, count);
    return synthesis.dispatchEvent(new Event("voiceschanged"));
  };
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  Object.defineProperty(navigator, "languages", { value: ["en-US", "en"] });
})
