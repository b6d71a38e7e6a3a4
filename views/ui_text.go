package views

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/a-h/templ"

	"mancala/engine"
	"mancala/tutorial"
)

func t(ctx context.Context, key string, args ...any) string {
	return visit(ctx).Printer.T(key, args...)
}

// inGame makes t use a game's own words.
func inGame(ctx context.Context, rules engine.Rules) context.Context {
	v := *visit(ctx)
	v.Printer = v.Printer.In(rules.Name())
	return v.Context(ctx)
}

func language(ctx context.Context) string { return visit(ctx).Printer.Language() }

// direction is the value of a dir attribute.
func direction(ctx context.Context) string {
	if visit(ctx).Printer.RightToLeft() {
		return "rtl"
	}
	return "ltr"
}

func translated(ctx context.Context, text tutorial.Text) string { return visit(ctx).Printer.Pick(text) }

// date words the day on which a moment fell at the school.
func date(ctx context.Context, at time.Time) string { return calendarDay(ctx, onSchoolClock(ctx, at)) }

// calendarDay words a day that was stored as one, such as a due date. No time zone moves it.
func calendarDay(ctx context.Context, day time.Time) string {
	return visit(ctx).Printer.Date("format.date", day)
}

func onSchoolClock(ctx context.Context, at time.Time) time.Time {
	if zone := visit(ctx).Zone; zone != nil {
		return at.In(zone)
	}
	return at
}

// gameName names a game, and says its house rules.
func gameName(ctx context.Context, rules engine.Rules) string {
	name := t(inGame(ctx, rules), "game.name")
	if phrases := houseRulePhrases(inGame(ctx, rules), rules); len(phrases) > 0 {
		return t(ctx, "game.house", "game", name, "rules", strings.Join(phrases, t(ctx, "house.separator")))
	}
	return name
}

// aboutGame words a message that names a game, in the form for that game: French gives each its own article.
func aboutGame(ctx context.Context, key string, rules engine.Rules, args ...any) string {
	return t(inGame(ctx, rules), key, append(args, "game", gameName(ctx, rules))...)
}

// labelled puts a value after a label, with the language's own punctuation.
func labelled(ctx context.Context, key, value string) string {
	return t(ctx, "format.labelled", "label", t(ctx, key), "value", value)
}

// divider stands between the parts of a line of details.
func divider(ctx context.Context) string { return t(ctx, "format.divider") }

func divided(ctx context.Context, parts ...string) string {
	return visit(ctx).Printer.Divided(parts...)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

var sumPattern = regexp.MustCompile(`\p{Nd}+(?: [-+−=] \p{Nd}+)+\.?`)

// keepingSumsWhole writes a sentence so that a narrow line does not break in the middle of a sum.
func keepingSumsWhole(text string) templ.Component {
	return templ.Raw(sumPattern.ReplaceAllString(templ.EscapeString(text), `<span class="sum">$0</span>`))
}
