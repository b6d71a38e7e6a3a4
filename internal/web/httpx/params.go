package httpx

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/tutorial"
	"mancala/views"
)

// Number reads a whole number from the form.
func Number(c echo.Context, name string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(locale.WesternDigits(c.FormValue(name))))
	if err != nil {
		return 0, ErrBadRequest.Because(NotANumber(name))
	}
	return n, nil
}

// cameFrom returns the page of ours that the request was made from, if any.
func cameFrom(c echo.Context) string {
	from, err := url.Parse(c.Request().Referer())
	if err != nil || from.Host != c.Request().Host {
		return ""
	}
	return LocalPath(from.RequestURI())
}

// PageOf returns the page that a request is for or, for an action, was made from.
func PageOf(c echo.Context) string {
	if c.Request().Method == http.MethodPost || IsPartial(c) {
		return cameFrom(c)
	}
	return c.Request().URL.RequestURI()
}

// LocalPath returns a path unless a browser would read it as another site.
func LocalPath(path string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return ""
	}
	return path
}

// ParseID reads an id from a link or a form. Nothing has the id 0.
func ParseID(text string) int64 {
	id, _ := strconv.ParseInt(locale.WesternDigits(text), 10, 64)
	return id
}

// ParseIDs reads the values of a field that is sent once for each id.
func ParseIDs(texts []string) (ids []int64) {
	for _, text := range texts {
		ids = append(ids, ParseID(text))
	}
	return ids
}

// IntOrZero reads a field that may be missing.
func IntOrZero(c echo.Context, name string) int { return int(ParseID(c.FormValue(name))) }

// Ticked reads a checkbox.
func Ticked(c echo.Context, name string) bool { return c.FormValue(name) == "on" }

// HasVersion reports whether a page that asks for news already has this version.
func HasVersion(c echo.Context, version string) bool { return c.QueryParam("have") == version }

// Notation gives rules or a position that were typed on an Arabic keyboard the engine's digits and commas.
func Notation(typed string) string { return strings.ReplaceAll(locale.WesternDigits(typed), "،", ",") }

// ParseRules reads a game and its house rules. With none, it is The Marble Game.
func ParseRules(text string) (engine.Rules, error) {
	rules, err := engine.ParseRules(cmp.Or(Notation(text), engine.Marble.Name()))
	if err != nil && !errors.Is(err, engine.ErrNotInThisGame) {
		return rules, Refuse(http.StatusBadRequest, "problem.bad-rules").Because(err)
	}
	return rules, err
}

// ChosenRules reads a form's game, and the house rules in the fields whose names start with a prefix.
// With engine.ErrNotInThisGame it also returns the rules that do make sense, so that the form can be shown again.
func ChosenRules(c echo.Context, prefix string) (engine.Rules, error) {
	rules, err := ParseRules(c.FormValue("rules"))
	if err != nil {
		return engine.Rules{}, err
	}
	var senseless error
	for _, rule := range engine.HouseRules() {
		value := c.FormValue(prefix + rule.Name)
		if value == "" {
			continue
		}
		changed, err := ParseRules(rules.String() + "," + rule.Name + "=" + value)
		switch {
		case errors.Is(err, engine.ErrNotInThisGame):
			senseless = err
		case err != nil:
			return engine.Rules{}, err
		default:
			rules = changed
		}
	}
	return rules, senseless
}

// CanBeMended reports whether ChosenRules has refused only fields that the form can be shown again without.
func CanBeMended(rules engine.Rules, err error) bool { return err != nil && rules != engine.Rules{} }

// ParsePosition reads a position of a game. With none, it is the start.
func ParsePosition(rules engine.Rules, text string) (engine.Position, error) {
	position, err := rules.ParsePosition(cmp.Or(Notation(text), rules.Start().String()))
	if err != nil {
		return position, Refuse(http.StatusBadRequest, "problem.bad-position").Because(err)
	}
	return position, nil
}

// StepAction reads what a learner has done in a lesson step, a puzzle or a class's question.
func StepAction(c echo.Context) (tutorial.Action, error) {
	for _, name := range []string{"pit", "cell", "answer"} {
		if c.FormValue(name) != "" {
			value, err := Number(c, name)
			return tutorial.Action{Verb: tutorial.Answer, Value: value}, err
		}
	}
	if verb := tutorial.Verb(c.FormValue("do")); verb == tutorial.Hint || verb == tutorial.Restart || verb == tutorial.Pass {
		return tutorial.Action{Verb: verb}, nil
	}
	return tutorial.Action{}, ErrBadRequest
}

// TappedPictures reads the pictures that a pupil has tapped so far, with the latest.
func TappedPictures(c echo.Context) []string {
	return append(strings.Fields(c.FormValue("tapped")), c.FormValue("picture"))
}

// GameList returns the page of a learner's games that the request asks for.
func GameList(c echo.Context, games play.Games, learnerID int64) (views.GameList, error) {
	page, _ := strconv.ParseUint(c.QueryParam("page"), 10, 16) // anything else is the first page
	found, err := games.Recent(Context(c), learnerID, play.RecentGames+1, int(page)*play.RecentGames)
	if err != nil {
		return views.GameList{}, err
	}
	if len(found) > play.RecentGames {
		return views.GameList{Games: found[:play.RecentGames], Older: int(page) + 1}, nil
	}
	return views.GameList{Games: found}, nil
}
