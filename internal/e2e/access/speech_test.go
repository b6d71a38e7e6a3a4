//go:build long

package access_test

import (
	"strings"
	"testing"

	"mancala/internal/browsertest"
)

// withVoices stands in for the device's voices, which a test machine lacks. Each is a language, and "remote" if it is not on the device.
func withVoices(b *browsertest.Tab, voices ...string) *browsertest.Tab {
	b.OnEveryPage(`window.said = [];
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
		Object.defineProperty(window, "speechSynthesis", {value: {
			getVoices: () => %s.map(name => ({name, lang: name.split(" ")[0], localService: !name.includes("remote"), default: false})),
			cancel() {},
			speak(line) { if (line.text) { said.push(line.text); window.voice = line.voice.name; setTimeout(line.onend, 0, {}) } }}})`, voices)
	return b
}

func hear(b *browsertest.Tab, lines ...string) {
	b.T.Helper()
	b.Until(`said.join("|").includes(%s)`, strings.Join(lines, "|"))
}

func TestTheButtonReadsMenusAndCountsAlongInAVoiceOnTheDevice(t *testing.T) {
	child := withVoices(browsertest.NewSite(t).Device(browsertest.Phone), "en-US remote", "es-MX", "en_GB")
	child.Open("/")
	child.Click("#speak")
	hear(child, "Learn mancala", "Pick a game. We will show you how, one little step at a time.", "The Marble Game. Three marbles a hole")
	child.Open("/learn/sowing/last-of-four")
	child.Tap("#cell-8")
	child.Until(`said.length === 0`)
	child.Click("#speak")
	hear(child, "Not quite. Let’s count along together.", "1", "2", "3", "4", "Count the marbles")
	child.Until(`voice === "en_GB"`)
}

func TestATeachersSettingReadsEverythingAloudAndCountsEachDrop(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, pupils := s.FirstClass("Ana")
	teacher.Open("/teach/classes/1/settings")
	teacher.Click("[name=speech]")
	teacher.Follow("form .primary")
	child := withVoices(s.Pupil(pupils[0], browsertest.Phone), "en-US")
	child.Open("/learn/sowing/by-hand")
	hear(child, "Now you sow.")
	for _, cell := range []string{"#cell-1", "#cell-2", "#cell-3"} {
		child.Follow(cell)
		child.Until(`!document.querySelector(".playing")`)
	}
	hear(child, "1", "You hold 2 marbles. Tap where the next one goes.", "2", "Tap where the last marble goes.")
	child.StartGame("marble", "1")
	child.Click("#cell-9")
	hear(child, "Pick a hole on the side whose turn it is.")
}

func TestAMissingVoiceIsExplainedOnce(t *testing.T) {
	child := withVoices(browsertest.NewSite(t).Device(browsertest.Phone), "en-US")
	child.Open("/?lang=sw")
	child.Click("#auto-speech")
	child.Click("[data-do=dismiss]")
	child.Open("/learn/board")
	child.Tap("#cell-0")
	child.Until(`said.length === 0 && !document.querySelector("#notice *, #speak.ready")`)
	child.Open("/learn/board?lang=en")
	hear(child, "This large hole is yours too.")
}

// A simulated child taps what a hand points at. With no hand, they take the first button, right or wrong.
func TestTheFirstLessonsCanBeFinishedByFollowingTheHand(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone)
	for _, lesson := range s.Course.Lessons[:2] {
		child.Open("/learn/" + lesson.ID)
		for taps := 0; child.Has("#stage"); taps++ {
			next := browsertest.Eval[string](child, `[".button:has(.beckon)", "button.cell:has(.pointer)", ".choice, button.cell"].find(s => document.querySelector(s))`)
			if taps > 10*len(lesson.Steps) || !child.Has(".cue .icon, #next") {
				t.Fatalf("stuck, or shown no picture, at %s", child.Path())
			}
			child.Tap(next)
		}
		child.See("You finished")
	}
}
