package classroom

import (
	"testing"

	"mancala/db"
	"mancala/internal/roster"
)

func TestInitialsAreWholeCharacters(t *testing.T) {
	for name, want := range map[string]string{
		"Zoé e\u0301tienne":    "Zoé E\u0301.",
		"Ade Ọ\u0300ṣun":       "Ade Ọ\u0300.",
		"अनु शर्मा किशोर":      "अनु श. कि.",
		"سلمى العلي":           "سلمى ع.",
		"سَلْمَى الشَّمَّرِي":  "سَلْمَى شَّ.",
		"سلمى اَلْحَسَن":       "سلمى حَ.",
		"عمر آل سعود":          "عمر آ. س.",
		"عمر إلياس":            "عمر إ.",
		"عبد الله حداد":        "عبد الله ح.",
		"نور الدين عبد الرحيم": "نور الدين ع.",
		"أبو بكر الصديق":       "أبو بكر ص.",
		"تلميذ ١٠":             "تلميذ ١٠",
		"سلمى حداد ٢٠٢٧٠٠٤١٧":  "سلمى ح.",
	} {
		if got := initialled(name); got != want {
			t.Errorf("%s is shown as %s, want %s", name, got, want)
		}
	}
}

func TestANameMatchesHoweverItWasTyped(t *testing.T) {
	for _, c := range []struct {
		stored, listed string
		want           Likeness
	}{
		{"E\u0301lodie Nu\u0301n\u0303ez", "Élodie Núñez", Same},
		{"Lætitia Lebœuf", "LAETITIA LEBOEUF", Same},
		{"DUPONT Élodie", "Élodie DUPONT", Same},
		{"أَحْمَد", "احمد", Same},
		{"ا\u0654حمـــد", "أحمد", Same},
		{"ﻣﺤﻤﺪ", "محمد", Same},
		{"علی\u200cرضا", "عليرضا", Same},
		{"Sam#٠٠٤١٧", "Sam#417", Same},
		{"فاطمة عبد الله", "فاطمه عبدالله", Likely},
		{"يسرى", "يسري", Likely},
	} {
		stored := listOf(c.stored)[0]
		class := []db.Candidate{{Pupil: db.Pupil{Learner: db.Learner{ID: 1, Name: stored.Name}, ClassID: 1, SchoolID: stored.ID}}}
		if entry := match(1, class, listOf(c.listed))[0]; entry.Match == nil || entry.Likeness != c.want {
			t.Errorf("%s against %s: got %+v", c.listed, c.stored, entry)
		}
	}
	if roster.Fold("कमल") == roster.Fold("कोमल") {
		t.Error("a vowel sign was taken for an accent")
	}
}
