package translations

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"mancala/engine"
	"mancala/internal/locale"
)

const (
	longestSentence   = 2000
	mostRefusalsShown = 10
)

// formulaError is what a cell holds in place of a formula that failed, as #NAME? or Err:501.
var formulaError = regexp.MustCompile(`^(#[¿¡]?[\p{Lu}/0]+ ?[?!]?|Err ?:\d+)$`)

// refusals are the wrong rows of a folder.
type refusals []string

func (r refusals) Error() string {
	shown := strings.Join(r[:min(len(r), mostRefusalsShown)], "\n")
	if len(r) > mostRefusalsShown {
		return fmt.Sprintf("%s\nand %d more", shown, len(r)-mostRefusalsShown)
	}
	return shown
}

func (e *entry) refusal(fault locale.Fault) string {
	return fmt.Sprintf("%s row %d (%s): %s", e.file, e.rowOf(fault.Form).number, e.key, fault.Reason)
}

// take keeps a language's corrections. A row that is wrong only because of an upgrade
// gets a notice, since a refusal would stop a server that ran yesterday.
func (b *Book) take(language string, entries []*entry) (refused refusals) {
	entries = slices.DeleteFunc(entries, (*entry).isEmpty)
	checker := locale.NewChecker(language, withEntries(locale.BuiltIn()[locale.Base(language)], entries))
	taken := map[string]*entry{}
	b.corrections[language] = taken
	for _, e := range entries {
		builtIn := b.builtIn(language, e.key)
		if !e.isEdited(builtIn) {
			refused = append(refused, e.missingForms(language)...)
			continue
		}
		english := b.english(e.key)
		if !namesASentence(e.key, english) {
			b.notice(language, e, e.rows[0], Gone)
			continue
		}
		faults := e.faults(checker, needsForms(english, builtIn))
		outdated, isOutdated := e.outdatedRow(english)
		earlier := taken[e.key]
		switch {
		case isOutdated && len(faults) > 0:
			b.notice(language, e, outdated, Unfit)
		case len(faults) > 0:
			refused = append(refused, e.refusal(faults[0]))
		case earlier != nil && !maps.Equal(earlier.message(), e.message()):
			refused = append(refused, e.refusal(locale.Fault{Reason: fmt.Sprintf("%s row %d corrects it differently", earlier.file, earlier.rows[0].number)}))
		case isOutdated:
			b.notice(language, e, outdated, Changed)
			taken[e.key] = e
		default:
			taken[e.key] = e
		}
	}
	return refused
}

func withEntries(builtIn locale.Catalog, entries []*entry) locale.Catalog {
	catalog := locale.Catalog{}
	maps.Copy(catalog, builtIn)
	for _, e := range entries {
		catalog[e.key] = e.message()
	}
	return catalog
}

func namesASentence(key string, english locale.Message) bool {
	_, game, forOneGame := strings.Cut(key, "@")
	if forOneGame && !slices.ContainsFunc(engine.Games(), func(r engine.Rules) bool { return r.Name() == game }) {
		return false
	}
	return english != nil || locale.IsVocabulary(key)
}

func (b *Book) notice(language string, e *entry, r row, kind NoticeKind) {
	b.Notices = append(b.Notices, Notice{Language: language, File: e.file, Key: e.key, Row: r.number, Kind: kind,
		Was: r.english, Now: formOf(b.english(e.key), r.form), Correction: r.translation})
}

func (e *entry) faults(checker locale.Checker, formsNeeded bool) []locale.Fault {
	for _, r := range e.rows {
		reason := ""
		switch {
		case utf8.RuneCountInString(r.translation) > longestSentence:
			reason = fmt.Sprintf("it is longer than %d letters", longestSentence)
		case strings.Contains(r.translation, "????"):
			reason = "its letters have become question marks; save the file as xlsx, or as CSV UTF-8"
		case formulaError.MatchString(r.translation):
			reason = "the spreadsheet took it for a formula; type an apostrophe before a sentence that starts with =, + or -"
		case isTextKey(e.key) && strings.ContainsAny(r.translation, "{}"):
			reason = "a sentence of a lesson or unit has no placeholders"
		case isTextKey(e.key) && r.form != "":
			reason = "a sentence of a lesson or unit has no plural forms"
		}
		if reason != "" {
			return []locale.Fault{{Form: r.pluralForm(), Reason: reason}}
		}
	}
	// A counted noun brings its own forms.
	if len(e.rows) == 1 && formsNeeded && !locale.HasCountedNoun(e.rows[0].translation) {
		return []locale.Fault{{Reason: "its other plural forms are missing; give each a row, as a newly written file does"}}
	}
	return checker.Faults(e.key, e.message())
}

func isTextKey(key string) bool { return strings.Contains(key, "/") }

// needsForms follows the built-in translation where there is one, since a language may need forms where English has none.
func needsForms(english, builtIn locale.Message) bool {
	if builtIn != nil {
		return len(builtIn) > 1
	}
	return len(english) > 1
}

// missingForms catches a row that was deleted from a sentence which is otherwise as it was written.
func (e *entry) missingForms(language string) refusals {
	if !e.hasForms() {
		return nil
	}
	message := e.message()
	for _, plural := range locale.Plurals(language) {
		if message[plural.Form] == "" {
			return refusals{e.refusal(locale.Fault{Form: plural.Form, Reason: fmt.Sprintf("the plural form %q is missing", plural.Form)})}
		}
	}
	return nil
}
