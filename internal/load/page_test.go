//go:build long

package load_test

import (
	"bytes"
	"html"
)

// page is what a simulated pupil takes from an answer.
type page struct {
	redirect string
	// Action is where the board's taps go, next the link to the next step, and news what the page asks for by itself.
	action, next, news string
	rev, position      string
	// answers are what the buttons for pits, cells and choices would send.
	answers              []string
	right, wrong, hinted bool
}

func readPage(text []byte) (p page) {
	top, stage, _ := bytes.Cut(text, []byte(`<main tabindex="-1">`))
	board, panel, _ := bytes.Cut(stage, []byte(`<section`))
	p.news, p.action = after(top, "data-news="), after(board, "hx-post=")
	p.rev, p.position = after(board, "data-rev="), after(board, "data-position=")
	has := func(words string) bool { return bytes.Contains(panel, []byte(words)) }
	p.right, p.wrong, p.hinted = has(`data-verdict="right"`), has(`data-verdict="wrong"`), has(`value="hint"`)
	if _, link, found := bytes.Cut(panel, []byte("<a ")); found && has(`id="next"`) {
		p.next = after(link, "hx-get=")
	}
	for button := range bytes.SplitSeq(stage, []byte("<button")) {
		tag, _, _ := bytes.Cut(button, []byte(">"))
		if after(tag, " aria-disabled=") == "true" {
			continue // a pit that Oware's feeding rule bars
		}
		if name := after(tag, " name="); (name == "pit" || name == "cell" || name == "answer") && after(tag, " id=") != "back" {
			p.answers = append(p.answers, name+"="+after(tag, " value="))
		}
	}
	return p
}

// after returns the quoted value that follows an attribute's name.
func after(text []byte, name string) string {
	_, rest, _ := bytes.Cut(text, []byte(name+`"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return html.UnescapeString(string(value))
}
