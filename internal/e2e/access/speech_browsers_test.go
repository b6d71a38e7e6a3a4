//go:build long

package access_test

import (
	_ "embed"
	"strings"

	"mancala/internal/browsertest"
)

//go:embed testdata/speech.js
var speechStandIn string

type voice struct {
	Name    string `json:"name"`
	URI     string `json:"voiceURI"`
	Lang    string `json:"lang"`
	Local   bool   `json:"localService"`
	Default bool   `json:"default"`
	// Error is what comes of speaking in it, if not speech.
	Error string
}

// speechBrowser is how one browser's speech behaves.
type speechBrowser struct {
	Voices []voice
	// LateVoices lists none until the test calls voicesArrive.
	LateVoices bool
	// NoEvents is a speechSynthesis without addEventListener.
	NoEvents                                   bool
	DropsUntilSpokenInATap, RefusesUntilTapped bool
}

func appleVoice(name, uri, lang string) voice {
	return voice{Name: name, URI: "com.apple." + uri, Lang: lang, Local: true, Default: true}
}

// In each list, the voices to avoid come first.
var (
	// This iPad is set to Spanish, which translates the joke voices' names.
	iPad = speechBrowser{NoEvents: true, DropsUntilSpokenInATap: true, Voices: []voice{
		appleVoice("Albert", "speech.synthesis.voice.Albert", "en-US"),
		appleVoice("Malas noticias", "speech.synthesis.voice.BadNews", "en-US"),
		appleVoice("Campanas", "speech.synthesis.voice.Bells", "en-US"),
		appleVoice("Burbujas", "speech.synthesis.voice.Bubbles", "en-US"),
		appleVoice("Bufón", "speech.synthesis.voice.Hysterical", "en-US"),
		appleVoice("Zarvox", "speech.synthesis.voice.Zarvox", "en-US"),
		appleVoice("Fred", "speech.synthesis.voice.Fred", "en-US"),
		appleVoice("Abuela", "eloquence.en-US.Grandma", "en-US"),
		appleVoice("Eddy", "eloquence.es-ES.Eddy", "es-ES"),
		appleVoice("Karen", "voice.compact.en-AU.Karen", "en-AU"),
		appleVoice("Samantha", "voice.compact.en-US.Samantha", "en-US"),
		appleVoice("Mónica", "voice.compact.es-ES.Monica", "es-ES"),
	}}
	desktopChrome = speechBrowser{LateVoices: true, RefusesUntilTapped: true, Voices: []voice{
		{Name: "Google US English", Lang: "en-US"},
		{Name: "Microsoft Zira - English (United States)", Lang: "en-US", Local: true},
		{Name: "Google español", Lang: "es-ES"},
	}}
	chromeOS = speechBrowser{RefusesUntilTapped: true, Voices: []voice{
		{Name: "eSpeak English", Lang: "en-US", Local: true, Default: true},
		{Name: "eSpeak Spanish (Spain)", Lang: "es", Local: true},
		{Name: "eSpeak Swahili", Lang: "sw", Local: true},
		{Name: "Chrome OS US English 1", Lang: "en-US", Local: true},
		{Name: "Android Speech Recognition and Synthesis from Google es-es-x-eea-network", Lang: "es-ES"},
	}}
	android = speechBrowser{RefusesUntilTapped: true, Voices: []voice{
		{Name: "English Australia", Lang: "en_AU", Local: true, Error: "synthesis-failed"},
		{Name: "English United States", Lang: "en_US", Local: true},
		{Name: "Spanish Spain", Lang: "es_ES", Local: true, Error: "language-unavailable"},
		{Name: "Spanish United States", Lang: "es_US", Local: true},
		{Name: "Swahili Kenya", Lang: "sw_KE", Local: true, Error: "synthesis-failed"},
	}}
	firefoxOnAndroid = speechBrowser{Voices: []voice{
		{Name: "Estonian", Lang: "est-EE-f000", Local: true},
		{Name: "English (United Kingdom)", Lang: "eng-GB-f000", Local: true},
		{Name: "English (United States)", Lang: "eng-US-f000", Local: true},
		{Name: "Spanish (Spain)", Lang: "spa-ES-f000", Local: true},
	}}
)

// on gives a tab this browser's speech, from its next page load.
func (s speechBrowser) on(b *browsertest.Tab) *browsertest.Tab {
	b.OnEveryPage(speechStandIn+"(%s)", s)
	return b
}

// hear waits for some lines to have been said one after another, and then forgets all that was said.
func hear(b *browsertest.Tab, lines ...string) {
	b.T.Helper()
	b.Until(`said.join("|").includes(%s) && !speechSynthesis.speaking`, strings.Join(lines, "|"))
	browsertest.Eval[int](b, `said.length = 0`)
}

// mustBeSilent checks that nothing has been said since the last thing heard, and that nothing is about to be.
func mustBeSilent(b *browsertest.Tab) {
	b.T.Helper()
	b.WaitFor("#speak[aria-pressed=false]")
	b.Until(`!speechSynthesis.speaking`)
	said := browsertest.Eval[[]string](b, `said`)
	if len(said) > 0 {
		b.T.Errorf("%s said %q", b.Path(), said)
	}
}

func mustHaveSpokenIn(b *browsertest.Tab, name, tag string) {
	b.T.Helper()
	got := browsertest.Eval[[2]string](b, `[voice, tag]`)
	if got != [2]string{name, tag} {
		b.T.Errorf("it spoke in %q, not %q (%s)", got, name, tag)
	}
}
