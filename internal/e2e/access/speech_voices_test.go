//go:build long

package access_test

import (
	"slices"
	"testing"

	"mancala/internal/browsertest"
)

func TestEachBrowserSpeaksInANaturalVoice(t *testing.T) {
	s := browsertest.NewSite(t)
	for _, want := range []struct {
		browser          speechBrowser
		english, spanish [2]string
	}{
		{iPad, [2]string{"Samantha", "en-US"}, [2]string{"Mónica", "es-ES"}},
		{chromeOS, [2]string{"Chrome OS US English 1", "en-US"}, [2]string{chromeOS.Voices[4].Name, "es-ES"}},
		{android, [2]string{"English United States", "en-US"}, [2]string{"Spanish United States", "es-US"}},
		{firefoxOnAndroid, [2]string{"English (United States)", "en-US"}, [2]string{"Spanish (Spain)", "es-ES"}},
	} {
		child := want.browser.on(s.Device(browsertest.Phone))
		child.Open("/")
		child.Click("#speak")
		hear(child, "Learn mancala")
		mustHaveSpokenIn(child, want.english[0], want.english[1])
		child.Follow("[hreflang=es]")
		hear(child, "Aprende")
		mustHaveSpokenIn(child, want.spanish[0], want.spanish[1])
	}
}

func TestARoboticVoiceIsBetterThanNone(t *testing.T) {
	child := chromeOS.on(browsertest.NewSite(t).Device(browsertest.Phone))
	child.Open("/?lang=sw")
	child.Click("#speak")
	hear(child, "Jifunze")
	mustHaveSpokenIn(child, "eSpeak Swahili", "sw")
}

func TestVoicesThatArriveLateAreUsed(t *testing.T) {
	child := desktopChrome.on(browsertest.NewSite(t).Device(browsertest.Phone))
	arrive := func(count int) { browsertest.Eval[bool](child, `voicesArrive(%s)`, count) }
	child.Open("/")
	child.Click("#speak")
	child.See("no voice")
	child.WaitFor("#speak")
	arrive(2)
	hear(child, "Learn mancala")
	mustHaveSpokenIn(child, "Microsoft Zira - English (United States)", "en-US")
	child.Until(`!document.querySelector("#notice *")`)

	// The device remembers that it has no Spanish, which must not outlast a voice's arrival.
	child.Follow("[hreflang=es]")
	child.See("no tiene voz")
	child.Until(`!document.querySelector("#speak.ready")`)
	child.Open("/")
	child.WaitFor("#speak")
	arrive(3)
	child.Click("#speak.wanted")
	hear(child, "Aprende")
}

func TestALanguageThatIsListedButNotInstalledIsExplainedOnce(t *testing.T) {
	child := android.on(browsertest.NewSite(t).Device(browsertest.Phone))
	child.Open("/?lang=sw")
	child.Click("#speak")
	child.Click("[data-do=dismiss]")
	child.Follow(`.menu [href="/learn"]`)
	if child.Has("#notice *, #speak.ready") {
		t.Error("speech is offered or explained again")
	}
	child.Follow("[hreflang=en]")
	hear(child, browsertest.Eval[string](child, `document.querySelector("h1").innerText`))
}

func TestATeacherPicksAndHearsAVoice(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, pupils := s.FirstClass("Ana")
	const settings = "/teach/classes/1/settings"
	choose := func(field, value string) {
		browsertest.Eval[bool](teacher, `(field => { field.value = %s; return field.dispatchEvent(new Event("change", {bubbles: true})) })(document.querySelector(%s))`,
			value, "[name="+field+"]")
	}
	mustOffer := func(b *browsertest.Tab, want ...string) {
		t.Helper()
		got := browsertest.Eval[[]string](b, `[...document.getElementById("voice").options].slice(1).map(option => option.text)`)
		if !slices.Equal(got, want) {
			t.Errorf("the voices on offer are %q, not %q", got, want)
		}
	}
	laptop := desktopChrome.on(teacher.Another())
	iPad.on(teacher).Open(settings)
	choose("language", "es")
	mustOffer(teacher, "Mónica")
	teacher.Click("#hear")
	hear(teacher, "¡Hola!")
	choose("language", "")
	mustOffer(teacher, "Samantha", "Karen")
	choose("voice", "Karen")
	teacher.Click("#hear")
	hear(teacher, "Hello!")
	mustHaveSpokenIn(teacher, "Karen", "en-AU")
	teacher.Follow("form .primary")

	laptop.Open(settings)
	browsertest.Eval[bool](laptop, `voicesArrive(3)`)
	mustOffer(laptop, "Karen", "Microsoft Zira - English (United States)", "Google US English (online)")
	laptop.See("This device does not have that voice")
	laptop.Click("[name=speech]")
	laptop.Follow("form .primary")

	child := iPad.on(s.Pupil(pupils[0], browsertest.Phone))
	child.Open("/")
	child.Click("#speak.wanted")
	hear(child, "Learn mancala")
	mustHaveSpokenIn(child, "Karen", "en-AU")
	child.Follow("[hreflang=es]")
	hear(child, "Aprende")
	mustHaveSpokenIn(child, "Mónica", "es-ES")
}
