package narrate

import (
	"regexp"
	"testing"

	"golang.org/x/text/unicode/norm"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
)

func arabicVoice(game string) Voice {
	return Voice{locale.For("ar").In(game), engine.South, [2]string{"", "مريم"}}
}

// wantArabic allows for two marks on one letter being typed in either order.
func wantArabic(t *testing.T, got, want string) {
	t.Helper()
	if norm.NFC.String(got) != norm.NFC.String(want) {
		t.Errorf("\ngot  %s\nwant %s", got, want)
	}
}

func TestAnArabicObjectAgreesWithItsCount(t *testing.T) {
	for game, sentences := range map[string]map[int]string{
		"marble": {
			1:  "أَسَرْتَ بِلْيَةً وَاحِدَةً!",
			2:  "أَسَرْتَ بِلْيَتَيْنِ!",
			3:  "أَسَرْتَ 3 بِلْيَاتٍ!",
			11: "أَسَرْتَ 11 بِلْيَةً!",
		},
		"bao": {
			1:  "أَسَرْتَ خَرَزَةً وَاحِدَةً!",
			2:  "أَسَرْتَ خَرَزَتَيْنِ!",
			10: "أَسَرْتَ 10 خَرَزَاتٍ!",
			25: "أَسَرْتَ 25 خَرَزَةً!",
		},
		"oware": {
			2:  "أَسَرْتَ بَذْرَتَيْنِ!",
			3:  "أَسَرْتَ 3 بُذُورٍ!",
			12: "أَسَرْتَ 12 بَذْرَةً!",
		},
	} {
		for n, want := range sentences {
			wantArabic(t, arabicVoice(game).About(engine.South, "move.capture", "n", n), want)
		}
	}
}

func TestAnArabicCellAgreesWithItsGameAndItsCount(t *testing.T) {
	for _, c := range []struct {
		game  string
		cell  engine.Cell
		seeds int
		want  string
	}{
		{"kalah", engine.South.Store(), 0, "مَخْزَنُكَ، فَارِغٌ"},
		{"marble", engine.South.Store(), 0, "حُفْرَتُكَ الْكَبِيرَةُ، فَارِغَةٌ"},
		{"marble", engine.North.Store(), 2, "حُفْرَةُ مريم الْكَبِيرَةُ، بِلْيَتَانِ"},
		{"avalanche", engine.North.Store(), 11, "مَخْزَنُ مريم، 11 بَذْرَةً"},
		{"bao", engine.South.Pit(4), 1, "كَأْسُكَ رَقْمُ 4، فِيهَا خَرَزَةٌ وَاحِدَةٌ"},
		{"oware", engine.North.Pit(6), 3, "دَارُ مريم رَقْمُ 6، فِيهَا 3 بُذُورٍ"},
	} {
		wantArabic(t, arabicVoice(c.game).Cell(c.cell, c.seeds), c.want)
	}
}

func TestAnArabicSentenceAgreesWithEachOfItsCounts(t *testing.T) {
	for _, c := range []struct {
		game, key string
		args      []any
		want      string
	}{
		{"marble", "work.landing", []any{"n", 1}, "بِلْيَةٌ وَاحِدَةٌ تَقْطَعُ مَحَطَّةً وَاحِدَةً."},
		{"marble", "work.landing", []any{"n", 2}, "بِلْيَتَانِ تَقْطَعَانِ مَحَطَّتَيْنِ."},
		{"kalah", "work.landing", []any{"n", 13}, "13 بَذْرَةً تَقْطَعُ 13 مَحَطَّةً."},
		{"bao", "work.landing-relays", []any{"n", 2, "stops", 9}, "يَحْدُثُ التَّتَابُعُ مَرَّتَيْنِ، فَالْمَجْمُوعُ 9 مَحَطَّاتٍ."},
		{"bao", "work.landing-relays", []any{"n", 21, "stops", 100}, "يَحْدُثُ التَّتَابُعُ 21 مَرَّةً، فَالْمَجْمُوعُ 100 مَحَطَّةٍ."},
		{"bao", "work.landing-relays", []any{"n", 21, "stops", 103}, "يَحْدُثُ التَّتَابُعُ 21 مَرَّةً، فَالْمَجْمُوعُ 103 مَحَطَّاتٍ."},
		{"oware", "move.chain", []any{"n", 2}, "سِلْسِلَةٌ مِنْ دَارَيْنِ!"},
		{"oware", "reason.chain", []any{"n", 11, "houses", 4}, "هَذِهِ الدَّارُ تَأْسِرُ سِلْسِلَةً مِنْ 4 دِيَارٍ: 11 بَذْرَةً."},
	} {
		wantArabic(t, arabicVoice(c.game).T(c.key, c.args...), c.want)
	}
}

// The other player is a girl, and no verb may take her for a boy.
func TestAMoveIsSummedUpInArabic(t *testing.T) {
	for _, c := range []struct {
		rules, position string
		pit             int
		want            string
	}{
		{"marble", "3,3,3,3,3,3,0,3,3,3,3,3,3,0:S", 4,
			"وَزَّعْتَ 3 بِلْيَاتٍ مِنَ الْحُفْرَةِ 4. وَقَعَتِ الْأَخِيرَةُ فِي حُفْرَتِكَ الْكَبِيرَةِ. لَكَ دَوْرٌ إِضَافِيٌّ! دَوْرُكَ."},
		{"marble", "1,2,0,0,4,0,0,1,0,0,0,0,1,0:N", 1,
			"نَقْلَةُ مريم: تَوْزِيعُ بِلْيَةٍ وَاحِدَةٍ مِنَ الْحُفْرَةِ 1. وَقَعَتِ الْأَخِيرَةُ فِي حُفْرَةِ مريم رَقْمِ 2. أَسْرٌ! 5 بِلْيَاتٍ مِنْ نَصِيبِ مريم. دَوْرُكَ."},
		{"bao", "1,1,0,0,0,1,0,1,0,2,0,0,0,0:S", 1,
			"وَزَّعْتَ خَرَزَةً وَاحِدَةً مِنَ الْكَأْسِ 1. حَدَثَ التَّتَابُعُ مَرَّةً وَاحِدَةً. وَقَعَتِ الْأَخِيرَةُ فِي كَأْسِكَ رَقْمِ 4. أَسَرْتَ خَرَزَتَيْنِ! دَوْرُ مريم."},
		{"kalah", "0,0,0,0,0,1,5,2,0,0,0,0,0,5:S", 6,
			"وَزَّعْتَ بَذْرَةً وَاحِدَةً مِنَ الْحُفْرَةِ 6. وَقَعَتِ الْأَخِيرَةُ فِي مَخْزَنِكَ. فَرَغَ أَحَدُ الْجَانِبَيْنِ، فَالْبَاقِي مِنْ نَصِيبِ مريم: بَذْرَتَانِ. الْفَوْزُ مِنْ نَصِيبِ مريم: 7 مُقَابِلَ 6."},
	} {
		rules := enginetest.Rules(t, c.rules)
		move, err := rules.Play(enginetest.Position(t, c.position), c.pit)
		enginetest.Must(t, err)
		voice := arabicVoice(rules.Name())
		wantArabic(t, locale.Join(voice.Move(move), voice.Status(move.After)), c.want)
	}
}

func TestWhatPipSaysToAChildHasVowelMarks(t *testing.T) {
	said := regexp.MustCompile(`^(idea|reason|outlook|doubt|retry|hint|wrong|right|move|number\.ask)\.`)
	bareWord := regexp.MustCompile(`(^|[ «])[\x{0621}-\x{064a}]{4,}($|[ .،؟!»])`)
	checked := 0
	for key, message := range locale.BuiltIn()["ar"] {
		if !said.MatchString(key) {
			continue
		}
		checked++
		for _, sentence := range message {
			if bare := bareWord.FindString(sentence); bare != "" {
				t.Errorf("%s has %q", key, bare)
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d messages were checked", checked)
	}
}
