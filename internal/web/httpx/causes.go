package httpx

import (
	"errors"
	"fmt"
	"strings"

	"mancala/engine"
	"mancala/internal/locale"
)

// NotANumber is the error of a field, named by its value, that must hold a whole number.
type NotANumber string

func (field NotANumber) Error() string { return string(field) + " must be a whole number" }

// examples show the right form of what was refused.
var examples = map[string]string{"problem.bad-rules": "marble,seeds=4", "problem.bad-position": engine.Marble.Start().String()}

// explain says more, for a grown-up.
func (r Refusal) explain(words locale.Printer) string {
	help := ""
	if example := examples[r.key]; example != "" {
		help = words.T(r.key+"-help", "example", example)
	}
	return locale.Join(wordCause(words, r.cause), help)
}

func wordCause(words locale.Printer, cause error) string {
	if field, ok := errors.AsType[NotANumber](cause); ok {
		return words.T("cause.not-a-number", "field", string(field))
	}
	refused, ok := errors.AsType[engine.InputError](cause)
	if !ok {
		return ""
	}
	var games []string
	for _, game := range engine.Games() {
		games = append(games, game.Name())
	}
	return words.T("cause."+string(refused.Cause), "found", fmt.Sprintf("%.40v", fmt.Sprint(refused.Found)), "games", strings.Join(games, ", "),
		"cells", int(engine.Cells), "most", engine.MaxSeeds, "most-a-pit", engine.MaxSeedsAPit)
}
