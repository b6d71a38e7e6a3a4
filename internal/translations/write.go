package translations

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"mancala/internal/classroom"
	"mancala/internal/locale"
)

// keys lists a language's sentences: its name and words first, then the lessons and units in teaching order, then the messages.
func (b *Book) keys(language string) []string {
	messages := locale.Catalog{}
	maps.Copy(messages, locale.BuiltIn()[locale.English])
	maps.Copy(messages, locale.BuiltIn()[locale.Base(language)])
	for key := range b.corrections[language] {
		if !isTextKey(key) {
			messages[key] = nil
		}
	}
	var words, texts, others []string
	for _, key := range slices.Sorted(maps.Keys(messages)) {
		if locale.IsVocabulary(key) || key == locale.NameKey {
			words = append(words, key)
		} else {
			others = append(others, key)
		}
	}
	for _, t := range b.texts {
		texts = append(texts, t.key)
	}
	return slices.Concat(words, texts, others)
}

// table has a row for each sentence of a language, and for each plural form, with the corrections that are in use.
func (b *Book) table(language string) [][]any {
	table := [][]any{{"key", "form", "English", "translation (" + language + ")", "notes", "fingerprint"}}
	plurals := locale.Plurals(language)
	for _, key := range b.keys(language) {
		english, builtIn := b.english(key), b.builtIn(language, key)
		current := builtIn
		if correction := b.corrections[language][key]; correction != nil {
			current = correction.message()
		}
		notes := b.notes(language, key)
		if !needsForms(english, current) {
			table = append(table, []any{key, "", english[locale.Other], current[locale.Other], notes, fingerprint(builtIn[locale.Other])})
			continue
		}
		for _, plural := range plurals {
			form := plural.Form
			table = append(table, []any{key, form, formOf(english, form), current[form], locale.Join(examples(plural), notes), fingerprint(builtIn[form])})
		}
	}
	return table
}

func examples(plural locale.Plural) string {
	if len(plural.Examples) == 0 {
		return "For any other number."
	}
	return "For n such as " + strings.ReplaceAll(strings.Trim(fmt.Sprint(plural.Examples), "[]"), " ", ", ") + "."
}

func (b *Book) notes(language, key string) string {
	var notes []string
	if key == locale.NameKey {
		notes = append(notes, "The language’s own name for itself.")
	}
	if b.corrections[language][key] != nil {
		notes = append(notes, "Corrected by the school.")
	}
	for _, notice := range b.Notices {
		if notice.Language == language && notice.Key == key {
			notes = append(notes, "Look again: "+notice.cause()+".")
		}
	}
	return locale.Join(notes...)
}

// WriteCSV writes a language's sentences beside the English.
func (b *Book) WriteCSV(w io.Writer, language string) error {
	return classroom.WriteCSV(w, b.table(language))
}

var instructions = []string{
	"Change only the translation column of the first sheet. Filter it to find a sentence.",
	"Keep each placeholder, such as {{.name}}, exactly as it is. You may move it.",
	"In a cell that runs from the right, {{.name}} is shown with its dot on the other side. Leave it so.",
	"{{.seed}}, {{.pit}}, {{.store}} and the other rows that start with word. become each game’s own word. Use them or leave them out.",
	"A sentence that depends on a number has a row for each plural form. Fill in all of them, or none.",
	"A key that ends in @ and a game is used in that game only. Kalah and Avalanche repeat some lessons’ sentences under keys of their own.",
	"Lessons speak of real boards, so keep every number as it is.",
	"An empty translation is shown as the built-in one, or else in English.",
	"Save the file as xlsx or CSV UTF-8, put it in the folder that --translations names, and start the server again.",
}

// WriteWorkbook writes the same, laid out for editing, with a sheet of instructions.
func (b *Book) WriteWorkbook(w io.Writer, language string) error {
	const sentences, help, textFormat = "Sentences", "Read me", 49
	book := excelize.NewFile()
	var failures []error
	try := func(err error) { failures = append(failures, err) }
	style := func(s excelize.Style) int {
		id, err := book.NewStyle(&s)
		try(err)
		return id
	}
	// A cell in the text format keeps a typed "=" or "1/2" as it is.
	plain := style(excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"}})
	edited := style(excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{WrapText: true, Vertical: "top", ReadingOrder: readingOrder(language)}})
	try(book.SetSheetName(book.GetSheetName(0), sentences))
	try(book.SetColStyle(sentences, "A:F", plain))
	try(book.SetColStyle(sentences, "D", edited))
	for column, width := range map[string]float64{"A": 28, "B": 8, "C": 56, "D": 56, "E": 28, "F": 12} {
		try(book.SetColWidth(sentences, column, column, width))
	}
	table := b.table(language)
	for i, line := range table {
		try(book.SetSheetRow(sentences, fmt.Sprint("A", i+1), &line))
	}
	try(book.SetRowStyle(sentences, 1, 1, style(excelize.Style{Font: &excelize.Font{Bold: true}})))
	try(book.SetPanes(sentences, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	try(book.AutoFilter(sentences, fmt.Sprint("A1:F", len(table)), nil))
	_, err := book.NewSheet(help)
	try(err)
	try(book.SetColWidth(help, "A", "A", 130))
	try(book.SetSheetCol(help, "A1", &instructions))
	try(book.Write(w))
	try(book.Close())
	return errors.Join(failures...)
}

func readingOrder(language string) uint64 {
	const leftToRight, rightToLeft = 1, 2
	if locale.IsRightToLeft(language) {
		return rightToLeft
	}
	return leftToRight
}
