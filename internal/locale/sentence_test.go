package locale

import (
	"strings"
	"testing"
	"time"
)

func correct(t *testing.T, tag string, messages Catalog) Printer {
	t.Helper()
	Correct(map[string]Catalog{tag: messages})
	t.Cleanup(func() { Correct(nil) })
	return For(tag)
}

// visible shows the marks of direction as brackets: [ ] isolates, and ‹ › runs from the left.
var visible = strings.NewReplacer("\u2066\u202d", "‹", "\u202c\u2069", "›", "\u2068", "[", "\u2069", "]", "\u00a0", "~").Replace

func same(t *testing.T, got, want string) {
	t.Helper()
	if visible(got) != want {
		t.Errorf("got %q, want %q", visible(got), want)
	}
}

func TestAnyNumberInASentenceCanCountANoun(t *testing.T) {
	p := correct(t, "ar", Catalog{
		"test":       {Other: "{{.a cats}} و{{.b cats}}"},
		"count.cats": {"zero": "لا قطط", "one": "قطة", "two": "قطتان", "few": "{{.n}} قطط", "many": "{{.n}} قطةً", Other: "{{.n}} قطةٍ"},
	})
	same(t, p.T("test", "a", 0, "b", 1), "لا قطط وقطة")
	same(t, p.T("test", "a", 2, "b", 10), "قطتان و10 قطط")
	same(t, p.T("test", "a", 11, "b", 100), "11 قطةً و100 قطةٍ")
	same(t, p.WithEasternDigits().In("bao").T("test", "a", 103, "b", 99), "١٠٣ قطط و٩٩ قطةً")
}

func TestANameInAnotherScriptIsIsolated(t *testing.T) {
	messages := Catalog{"test": {Other: "{{.name}}: {{.n}}"}}
	same(t, correct(t, "en", messages).T("test", "name", "ليلى", "n", 3), "[ليلى]: 3")
	same(t, For("en").T("test", "name", "Zoë", "n", 3), "Zoë: 3")
	same(t, correct(t, "ar", messages).T("test", "name", "Zoë", "n", 3), "[Zoë]: 3")
	same(t, For("ar").T("test", "name", "ليلى", "n", 3), "ليلى: 3")
}

func TestSumsRunFromTheLeftAndCodesKeepTheirDigits(t *testing.T) {
	p := correct(t, "ar", Catalog{"sum": {Other: "إذن {{.a}} + {{.b}} = 12."}, "test": {Other: "ورق A4 {{.x}}"}})
	same(t, p.T("sum", "a", 5, "b", 7), "إذن ‹5 + 7 = 12›.")
	p = p.WithEasternDigits()
	same(t, p.T("sum", "a", 5, "b", 7), "إذن ‹٥ + ٧ = ١٢›.")
	same(t, p.Pick(map[string]string{"ar": "9 − 4 = 5"}), "‹٩ − ٤ = ٥›")
	for value, want := range map[string]string{"+2": "‹+٢›", "K7M2": "[K7M2]", "10.0.0.7:8080": "10.0.0.7:8080", "2027-01-05": "[2027-01-05]", "1, 3": "١، ٣"} {
		same(t, p.T("test", "x", value), "ورق A4 "+want)
	}
	same(t, For("en").WithEasternDigits().Number(12), "12")
	same(t, WesternDigits("٠٩ ۱۲ 34"), "09 12 34")
}

func TestASumRunsFromTheLeftHoweverItIsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"2 x 3 = 6": "‹2 x 3 = 6›", "5-3=2": "‹5-3=2›", "2*3 = ؟": "‹2*3 = ؟›", "٨÷٢": "‹٨÷٢›", "5-7": "5-7", "٥-٧": "٥-٧",
	} {
		same(t, For("ar").Pick(map[string]string{"ar": "احسب: " + typed}), "احسب: "+want)
	}
}

func TestAPhoneNumberAmongArabicWordsIsMarkedWhole(t *testing.T) {
	for typed, want := range map[string]string{
		"هاتف +966 11 234 5678":         "هاتف ‹+966 11 234 5678›",
		"هاتف:(011) 234-5678، صباحًا":   "هاتف:‹(011) 234-5678›، صباحًا",
		"المكتب (٠١١ ٢٣٤ ٥٦٧٨)":         "المكتب (‹٠١١ ٢٣٤ ٥٦٧٨›)",
		"المكتب office2@school.example": "المكتب office2@school.example",
		"Office, +44 20 7946 0000":      "Office, +44 20 7946 0000",
	} {
		same(t, KeepPhoneNumbersInOrder(typed), want)
	}
}

func TestWhatMustBeTypedKeepsItsOrderAndDigits(t *testing.T) {
	for key, want := range map[string]string{
		"class.loopback": "«‹--addr :8080›»", "refused.no-public-address": "«‹--base-url›»", "school-import.many-moves": "‹--new-year NAME›",
		"refused.date": "‹2027-03-31›", "maths.1.OA.C.6": "٢٠ (‹1.OA.C.6›)",
	} {
		if got := visible(For("ar").WithEasternDigits().T(key)); !strings.Contains(got, want) {
			t.Errorf("%s: %q lacks %q", key, got, want)
		}
	}
}

func TestAnInitialsFullStopAlsoEndsTheSentence(t *testing.T) {
	p := correct(t, "fr", Catalog{"test": {Other: "Au tour de {{.name}}. Joue."}})
	same(t, p.T("test", "name", "Léa Z."), "Au tour de Léa Z. Joue.")
	same(t, p.T("test", "name", "ليلى ب."), "Au tour de [ليلى ب.] Joue.")
	same(t, p.T("test", "name", "Léa"), "Au tour de Léa. Joue.")
}

func TestFrenchHasItsSpacesAndElisions(t *testing.T) {
	p := correct(t, "fr", Catalog{"test": {Other: "Au tour de {{.name}} ! « Oui » : prêt ?"}, "word-end": {Other: "Aide {{.name}}"}})
	same(t, Join(p.T("test", "name", "Émile"), "", "Fin."), "Au tour d’Émile~! «~Oui~»~: prêt~? Fin.")
	same(t, p.T("test", "name", "Hassan ?"), "Au tour de Hassan ?~! «~Oui~»~: prêt~?")
	same(t, p.T("word-end", "name", "Awa"), "Aide Awa")
	same(t, p.Date("format.date", time.Date(2027, time.May, 1, 0, 0, 0, 0, time.UTC)), "1er mai 2027")
}

func TestANewLanguageFallsBackSentenceBySentence(t *testing.T) {
	p := correct(t, "rw", Catalog{"word.seed": {Other: "igisoro"}, "hint.count": {Other: "Bara {{.seed}}."}, "wrong.majority": {"one": "rimwe", Other: "{{.n}}"}})
	same(t, p.In("marble").T("hint.count"), "Bara igisoro.")
	same(t, p.In("marble").T("move.sow.you", "n", 1, "from", 2), "You sow 1 marble from hole 2.")
	same(t, p.T("wrong.majority", "n", 1), "rimwe")
	// Oware's own sentence says something else, so the general one cannot stand in for it.
	same(t, p.In("oware").T("wrong.majority", "n", 4), For("en").In("oware").T("wrong.majority", "n", 4))
	same(t, p.T("language.name"), "rw")
	same(t, correct(t, "ur", Catalog{}).T("right.yes"), "[Yes!]")
}
