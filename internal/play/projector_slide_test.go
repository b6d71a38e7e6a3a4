package play

import (
	"errors"
	"net/url"
	"testing"

	"mancala/tutorial"
)

func TestASlideShowsASkillOrAWrongRuleInTheGameOfItsLink(t *testing.T) {
	for link, want := range map[string]string{
		"skill=capture":                               "capture",
		"skill=capture&rules=kalah":                   "capture-in-kalah",
		"mistake=stops-before-relay&rules=avalanche":  "relay-in-avalanche",
		"skill=relay&rules=kalah":                     "",
		"mistake=captures-wrong-side&rules=avalanche": "",
	} {
		query, _ := url.ParseQuery(link)
		slide, err := ReadSlide(&tutorial.Course{}, query)
		if slide.Skill != tutorial.SkillNamed(want) || errors.Is(err, ErrNotInGame) != (want == "") {
			t.Errorf("%s shows %v: %v", link, slide.Skill, err)
		}
	}
}
