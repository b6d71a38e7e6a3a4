package translations

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/locale"
	"mancala/internal/units"
)

const keyColumn, formColumn, englishColumn, translationColumn, notesColumn = 0, 1, 2, 3, 4

// file is a written spreadsheet, as a teacher's program would hold it.
type file [][]string

func written(t *testing.T, book *Book, language string) file {
	var content bytes.Buffer
	enginetest.Must(t, book.WriteCSV(&content, language))
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(content.String(), "\ufeff"))).ReadAll()
	enginetest.Must(t, err)
	return rows
}

func fresh(t *testing.T, language string) file {
	return written(t, New(lessontest.Course(t)), language)
}

// row finds a row by its key, with any plural form after a space.
func (f file) row(name string) int {
	return slices.IndexFunc(f, func(r []string) bool { return strings.TrimSpace(r[keyColumn]+" "+r[formColumn]) == name })
}

func (f file) set(name string, column int, value string) file {
	f[f.row(name)][column] = value
	return f
}

func (f file) text(separator rune) string {
	var content strings.Builder
	writer := csv.NewWriter(&content)
	writer.Comma = separator
	_ = writer.WriteAll(f)
	return content.String()
}

func open(t *testing.T, namesAndContents ...string) (*Book, error) {
	folder := t.TempDir()
	for pair := range slices.Chunk(namesAndContents, 2) {
		enginetest.Must(t, os.WriteFile(filepath.Join(folder, pair[0]), []byte(pair[1]), 0o600))
	}
	return Open(lessontest.Course(t), folder)
}

func apply(t *testing.T, f file) *Book {
	book, err := open(t, "ours.csv", f.text(','))
	enginetest.Must(t, err)
	book.Apply()
	t.Cleanup(func() {
		locale.Correct(nil)
		for _, text := range book.texts {
			clear(text.inUse)
			maps.Copy(text.inUse, text.builtIn)
		}
	})
	return book
}

func same[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnUntouchedFileCorrectsNothing(t *testing.T) {
	for _, language := range append(locale.Languages(), "zu") {
		book, err := open(t, "ours.csv", fresh(t, language).text(','))
		enginetest.Must(t, err)
		same(t, book.Corrected(language), 0)
		same(t, len(book.Notices), 0)
	}
}

// Whatever a built-in translation does, a school's may do too.
func TestEveryBuiltInSentenceWouldBeAcceptedAsACorrection(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	for _, language := range locale.Languages() {
		f := fresh(t, language)
		for _, row := range f[1:] {
			row[len(row)-1] = "edited"
		}
		book, err := open(t, "ours.csv", f.text(','))
		enginetest.Must(t, err)
		same(t, book.Corrected(language), len(book.keys(language)))
		for key, correction := range book.corrections[language] {
			if builtIn := book.builtIn(language, key); strings.ContainsAny(builtIn[locale.Other], "=+-;") && len(builtIn) == 1 {
				same(t, tidy(correction.message()[locale.Other]), tidy(builtIn[locale.Other]))
			}
		}
	}
}

func TestCorrectionsReplaceMessagesLessonsAndUnits(t *testing.T) {
	book := apply(t, fresh(t, "es").
		set("hint.count", translationColumn, " Cuenta  cada\n{{.seed}}. ").
		set("move.sow.you one", translationColumn, "Una desde el {{.from}}.").
		set("house.separator", translationColumn, ",").
		set("lesson/sowing/watch/say", translationColumn, "Fíjate.").
		set("unit/ages-5-7/meet-the-board/answer-1", translationColumn, "Son 3."))
	spanish := locale.For("es").In("marble")
	same(t, book.Corrected("es"), 5)
	same(t, spanish.T("hint.count"), "Cuenta cada canica.")
	same(t, spanish.T("move.sow.you", "n", 1, "from", 2), "Una desde el 2.")
	same(t, strings.HasPrefix(spanish.T("move.sow.you", "n", 3, "from", 2), "Siembras 3 canicas"), true)
	same(t, spanish.T("house.separator"), ", ")
	same(t, spanish.Pick(lessontest.Course(t).Lesson("sowing").Step("watch").Say), "Fíjate.")
	same(t, spanish.Pick(units.Named("ages-5-7").Plans[0].Ask[0].Answer), "Son 3.")

	// A file that is written again holds them, and they are still corrections.
	again, err := open(t, "again.csv", written(t, book, "es").text(','))
	enginetest.Must(t, err)
	same(t, again.Corrected("es"), 5)
}

func TestANewLanguageNeedsOnlySomeRows(t *testing.T) {
	f := fresh(t, "zu").set("language.name", translationColumn, "isiZulu").set("right.yes", translationColumn, "Yebo!").
		set("lesson/sowing/title", translationColumn, "Hlwanyela")
	book := apply(t, f)
	zulu := locale.For("zu-ZA,en;q=0.5")
	sowing := lessontest.Course(t).Lesson("sowing")
	same(t, zulu.T("right.yes")+zulu.Pick(sowing.Title), "Yebo!Hlwanyela")
	same(t, zulu.T("hint.tap"), "Tap where the hand points.")
	same(t, zulu.Pick(sowing.Step("by-hand").Then), "You sowed all three!")
	same(t, book.Untranslated("zu"), len(book.keys("en"))-3)
}

func TestAnUntouchedRowDoesNotHoldBackALaterTranslation(t *testing.T) {
	f := fresh(t, "es").set("right.yes", translationColumn, "Older").set("right.yes", 5, fingerprint("Older")).set("right.yes", englishColumn, "Aye!")
	book := apply(t, f)
	same(t, locale.For("es").T("right.yes"), "¡Sí!")
	same(t, len(book.Notices), 0)
}

func TestAWrongRowIsRefusedByItsNumber(t *testing.T) {
	for _, c := range []struct{ language, name, translation, want string }{
		{"es", "wrong.majority", "Acabas con {{.m}}.", "{{.m}} is not in the English"},
		{"es", "wrong.majority", "Acabas con 3.", "{{.n}} is missing"},
		{"es", "wrong.majority", "Acabas con {n}.", "broken"},
		{"es", "move.sow.you one", "", `"one" is missing`},
		{"es", "move.sow.you other", "", `"other" is missing`},
		{"es", "lesson/sowing/title", "Siembra {{.seeds}}", "no placeholders"},
		{"es", "right.yes", strings.Repeat("sí", longestSentence), "longer than"},
		{"ar", "right.yes", "???? ???", "question marks"},
		{"es", "right.yes", "#¿NOMBRE?", "for a formula"},
		{"es", "right.yes", "#NAME?", "for a formula"},
		{"es", "right.yes", "Err:501", "for a formula"},
	} {
		f := fresh(t, c.language).set(c.name, translationColumn, c.translation)
		_, err := open(t, "ours.csv", f.text(','))
		if message := fmt.Sprint(err); !strings.Contains(message, fmt.Sprintf("ours.csv row %d (", f.row(c.name)+1)) || !strings.Contains(message, c.want) {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}

func TestADeletedPluralFormIsRefused(t *testing.T) {
	for _, edit := range []string{"", " Bien."} {
		f := fresh(t, "es")
		f[f.row("move.sow.you other")][translationColumn] += edit
		one := f.row("move.sow.you one")
		_, err := open(t, "ours.csv", slices.Delete(f, one, one+1).text(','))
		if message := fmt.Sprint(err); !strings.Contains(message, fmt.Sprintf("row %d (move.sow.you)", one+1)) || !strings.Contains(message, "plural form") {
			t.Errorf("%q: %v", edit, err)
		}
	}
}

func TestACorrectionOfOtherEnglishIsReported(t *testing.T) {
	f := fresh(t, "es").
		set("right.yes", englishColumn, "Correct!").set("right.yes", translationColumn, "¡Correcto!").
		set("hint.tap", englishColumn, "Tap {{.where}}.").set("hint.tap", translationColumn, "Toca {{.where}}.")
	book := apply(t, append(f, []string{"hint.withdrawn", "", "Old", "Viejo"}))
	want := []Notice{
		{"es", "ours.csv", "hint.tap", f.row("hint.tap") + 1, Unfit, "Tap {{.where}}.", "Tap where the hand points.", "Toca {{.where}}."},
		{"es", "ours.csv", "right.yes", f.row("right.yes") + 1, Changed, "Correct!", "Yes!", "¡Correcto!"},
		{"es", "ours.csv", "hint.withdrawn", len(f) + 1, Gone, "Old", "", "Viejo"},
	}
	if !slices.Equal(book.Notices, want) {
		t.Errorf("got %v", book.Notices)
	}
	same(t, locale.For("es").T("right.yes"), "¡Correcto!")
	same(t, strings.Contains(locale.For("es").T("hint.tap"), "mano"), true)
	again := written(t, book, "es")
	same(t, strings.Contains(again[again.row("hint.tap")][notesColumn], "Toca {{.where}}."), true)
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const correction = "= Oui, «bravo» ; \"très\" bien"
	f := file{{"key", "form", "English", "translation (fr)"}, {"right.yes", "", "Yes!", correction}}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(f.text('\t'))
	enginetest.Must(t, err)
	for name, content := range map[string]string{
		"semicolons.CSV": "\ufeff" + strings.ReplaceAll(f.text(';'), "\n", "\r\n"),
		"unicode.txt":    utf16,
		"titled.csv":     "Our French\n\n,,,\n" + f.text(','),
		"moved.csv":      file{{"Translation (FR)", " KEY ", "english"}, {}, {correction, "right.yes", "Yes!"}}.text(','),
		"accents.csv":    strings.ReplaceAll(f.text(','), "è", "e\u0300"),
		"fr (1).xlsx":    filteredWorkbook(t, correction),
	} {
		book, err := open(t, name, content, "~$fr.xlsx", "lock", ".DS_Store", "", "notes.md", "ours")
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		same(t, book.Corrected("fr"), 1)
		same(t, book.corrections["fr"]["right.yes"].message()[locale.Other], correction)
	}
}

// filteredWorkbook has one correction, in a row that a filter hides.
func filteredWorkbook(t *testing.T, correction string) string {
	var content bytes.Buffer
	enginetest.Must(t, New(lessontest.Course(t)).WriteWorkbook(&content, "fr"))
	book, err := excelize.OpenReader(&content)
	enginetest.Must(t, err)
	row := fresh(t, "fr").row("right.yes") + 1
	enginetest.Must(t, book.SetCellStr("Sentences", fmt.Sprint("D", row), correction))
	enginetest.Must(t, book.SetRowVisible("Sentences", row, false))
	saved, err := book.WriteToBuffer()
	enginetest.Must(t, err)
	return saved.String()
}

func TestAFileThatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	const header = "key,form,English,translation (fr)\n"
	for cause, files := range map[string][]string{
		"CSV UTF-8":                         {"fr.csv", header + "right.yes,,Yes!,Tr\xe8s bien\n"},
		"save it as xlsx":                   {"fr.ods", "PK"},
		"workbook":                          {"fr.xlsx", "words"},
		"headings":                          {"pupils.csv", "name\nAna\n"},
		"not a language's tag":              {"fr.csv", "key,English,translation (French!)\n"},
		"row 5 (right.yes) repeats row 2":   {"fr.csv", header + "right.yes,,Yes!,\"Oui\nOui\"\n\n,,,\nright.yes,,Yes!,Si\n"},
		"row 2 has a translation but no":    {"fr.csv", header + ",,Yes!,Oui\n"},
		"quotation mark":                    {"fr.csv", header + "right.yes,,Yes!,\"Oui\nhint.tap,,,Touche\n"},
		"a.csv row 2 corrects it different": {"a.csv", header + "right.yes,,Yes!,Ouais\n", "b.csv", header + "right.yes,,Yes!,Si\n"},
		"larger than":                       {"fr.csv", strings.Repeat(" ", mostBytes+1)},
	} {
		if _, err := open(t, files...); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}

// A browser that asks for fr-CA would otherwise lose its French on the day that a school added the file.
func TestAVarietyStartsFromItsBase(t *testing.T) {
	f := fresh(t, "fr-CA")
	same(t, f[f.row("right.yes")][translationColumn], "Oui !")
	same(t, f[f.row(locale.NameKey)][translationColumn], "")
	book := apply(t, f.set("status.turn.named", translationColumn, "{{.Le}} tour de {{.name}}"))
	same(t, book.Corrected("fr-CA"), 1)
	same(t, book.Untranslated("fr-CA"), 1)
	canadian := locale.For("", "fr-CA,fr;q=0.9")
	same(t, canadian.T(locale.NameKey), "fr-CA")
	same(t, canadian.T("status.turn.named", "name", "Awa"), "Le tour d’Awa")
	same(t, canadian.T("right.yes"), "Oui\u00a0!")
	same(t, canadian.Pick(lessontest.Course(t).Lesson("sowing").Title), "Sème les billes")
	same(t, locale.For("", "fr-FR").T("status.turn.named", "name", "Awa"), "Au tour d’Awa.")
}

func TestUnseenMarksDoNotBreakAPlaceholder(t *testing.T) {
	apply(t, fresh(t, "ar").set("status.turn.named", translationColumn, "حان دور {\u200f{\u200e.name\u200e}\u200f}"))
	same(t, locale.For("ar").T("status.turn.named", "name", "آدم"), "حان دور آدم")
}
