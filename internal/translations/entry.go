package translations

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"mancala/internal/locale"
)

// entry is what one file says about one key: a row, or a row for each plural form.
type entry struct {
	file, key string
	rows      []row
}

type row struct {
	number int
	// form is "" in a sentence that does not vary with a number.
	form, english, translation, fingerprint string
}

func (r row) pluralForm() string { return cmp.Or(r.form, locale.Other) }

// tidy undoes what typing in a cell adds. It keeps non-breaking spaces.
func tidy(cell string) string {
	isSpace := func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) }
	return norm.NFC.String(strings.Join(strings.FieldsFunc(cell, isSpace), " "))
}

var betweenBraces = regexp.MustCompile(`\{[^}]*\}\p{Cf}*\}`)

// withPlainPlaceholders drops the direction marks that are inside a placeholder.
// An editor that runs from the right puts them there, where nobody can see them.
func withPlainPlaceholders(translation string) string {
	return betweenBraces.ReplaceAllStringFunc(translation, locale.WithoutDirectionMarks)
}

// fingerprint stands for a built-in translation, so that a row which nobody touched cannot hold back a later, better one.
// Its letter stops a spreadsheet from reading it as a number.
func fingerprint(translation string) string {
	return fmt.Sprintf("x%08x", crc32.ChecksumIEEE([]byte(tidy(translation))))
}

func (e *entry) message() locale.Message {
	message := locale.Message{}
	for _, r := range e.rows {
		message[r.pluralForm()] = r.translation
		// A separator ends in a space, which nobody can see in a cell.
		if strings.HasSuffix(locale.Source(e.key)[locale.Other], " ") && r.translation != "" {
			message[r.pluralForm()] += " "
		}
	}
	return message
}

func (e *entry) isEmpty() bool {
	return !slices.ContainsFunc(e.rows, func(r row) bool { return r.translation != "" })
}

func (e *entry) hasForms() bool {
	return slices.ContainsFunc(e.rows, func(r row) bool { return r.form != "" })
}

func (e *entry) isEdited(builtIn locale.Message) bool {
	return slices.ContainsFunc(e.rows, func(r row) bool {
		return fingerprint(r.translation) != cmp.Or(r.fingerprint, fingerprint(builtIn[r.pluralForm()]))
	})
}

// rowOf returns the row of a form, or else the first.
func (e *entry) rowOf(form string) row {
	return e.rows[max(0, slices.IndexFunc(e.rows, func(r row) bool { return r.pluralForm() == form }))]
}

// outdatedRow returns the first row whose English is not today's.
func (e *entry) outdatedRow(english locale.Message) (row, bool) {
	for _, r := range e.rows {
		if r.english != "" && r.english != tidy(formOf(english, r.form)) {
			return r, true
		}
	}
	return row{}, false
}

func formOf(message locale.Message, form string) string {
	return cmp.Or(message[form], message[locale.Other])
}
