package narrate

import (
	"slices"

	"mancala/engine"
)

// The moments of Oware that have a name, though they are no event of their own.
const (
	Feed  = "feed"
	Jump  = "jump"
	Chain = "chain"
)

// Moments names the events that are more than their kind says, by their index. The move starts from the board given.
func Moments(mover engine.Side, from engine.Board, events []engine.Event) map[int]string {
	moments := map[int]string{}
	feeds := firstOf(events, engine.Lift) == 0 && from.Row(mover.Other()) == 0
	for i, e := range events {
		switch {
		case skipsAHouse(e):
			moments[i] = Jump
		case e.Kind == engine.Capture && housesInChain(events[:i+1]) > 1:
			moments[i] = Chain
		case e.Kind == engine.Drop && feeds && e.Cell.Owner() != mover:
			moments[i] = Feed
		}
	}
	return moments
}

// WhyItEnded says which of Oware's endings is among the events, if any is.
func (v Voice) WhyItEnded(events []engine.Event) string {
	i := slices.IndexFunc(events, endsOware)
	switch {
	case i < 0:
		return ""
	case events[i].Kind == engine.Repetition:
		return v.T("move.repetition")
	}
	return v.About(events[i].Cell.Owner(), "move."+string(events[i].Kind))
}

// owareSowing tells of feeding, and of the first jump over the emptied house.
func (v Voice) owareSowing(m engine.Move) (captions []Caption) {
	if m.Feeds() {
		captions = append(captions, Caption{0, v.About(m.Mover(), "move.feed")})
	}
	if i := slices.IndexFunc(m.Events, skipsAHouse); i >= 0 {
		captions = append(captions, Caption{i, v.T("move.skip-emptied")})
	}
	return captions
}

func (v Voice) chain(events []engine.Event) string {
	if houses := housesInChain(events); houses > 1 {
		return v.T("move.chain", "n", houses)
	}
	return ""
}

// housesInChain counts the captured pits of one row. The two pits of a capture in Kalah face each other, so they make no chain.
func housesInChain(events []engine.Event) int {
	var captured [2]int
	for _, e := range events {
		if e.Kind == engine.Capture {
			captured[e.Cell.Owner()]++
		}
	}
	return max(captured[engine.South], captured[engine.North])
}

func skipsAHouse(e engine.Event) bool { return e.Kind == engine.Skip && !e.Cell.IsStore() }

func endsOware(e engine.Event) bool {
	return e.Kind == engine.Majority || e.Kind == engine.CannotFeed || e.Kind == engine.Repetition
}
