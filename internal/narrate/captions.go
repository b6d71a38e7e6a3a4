package narrate

import (
	"slices"

	"mancala/engine"
	"mancala/internal/locale"
)

// Caption is a sentence to show beside the board, and the index of the event that makes it true.
// The board shows no pit's number, so a caption uses none.
type Caption struct {
	Event int
	Text  string
}

// Text puts captions together.
func Text(captions []Caption) string {
	sentences := make([]string, len(captions))
	for i, caption := range captions {
		sentences[i] = caption.Text
	}
	return locale.Join(sentences...)
}

// Captions tells a whole move.
func (v Voice) Captions(m engine.Move) []Caption {
	captions := []Caption{{0, v.About(m.Mover(), "move.sow-here", "n", m.Seeds(engine.Lift))}}
	if n := m.Count(engine.Relay); n > 0 {
		captions = append(captions, Caption{lastOf(m.Events, engine.Relay), v.T("move.relays", "n", n)})
	}
	captions = append(captions, v.owareSowing(m)...)
	captions = append(captions, Caption{lastOf(m.Events, engine.Drop), v.landing(m.Landing())})
	return oneForEachEvent(append(captions, v.resultCaptions(m.Mover(), m.Events)...))
}

// oneForEachEvent joins the captions that share an event.
func oneForEachEvent(captions []Caption) (joined []Caption) {
	for _, caption := range captions {
		if last := len(joined) - 1; last >= 0 && joined[last].Event == caption.Event {
			joined[last].Text = locale.Join(joined[last].Text, caption.Text)
		} else {
			joined = append(joined, caption)
		}
	}
	return joined
}

// PartCaptions tells some of a move's events, which leave the table as given.
func (v Voice) PartCaptions(mover engine.Side, events []engine.Event, after engine.Table) []Caption {
	return v.partCaptions(mover, events, after, v.landing)
}

func (v Voice) partCaptions(mover engine.Side, events []engine.Event, after engine.Table, landing func(engine.Cell) string) (captions []Caption) {
	for i, e := range events {
		switch {
		case e.Kind == engine.Lift:
			captions = append(captions, Caption{i, v.About(mover, "move.lift", "n", e.Count)})
		case e.Kind == engine.Relay:
			captions = append(captions, Caption{i, v.T("move.relay", "n", e.Count)})
		case skipsAHouse(e):
			captions = append(captions, Caption{i, v.T("move.skip-emptied")})
		case e.Kind == engine.Skip:
			captions = append(captions, Caption{i, v.About(e.Cell.Owner(), "move.skip")})
		case i == lastOf(events, engine.Drop) && after.Hand > 0:
			captions = append(captions, Caption{i, v.T("move.in-hand", "n", after.Hand)})
		case i == lastOf(events, engine.Drop):
			captions = append(captions, Caption{i, landing(e.Cell)})
		}
	}
	return append(captions, v.resultCaptions(mover, events)...)
}

func (v Voice) resultCaptions(mover engine.Side, events []engine.Event) (captions []Caption) {
	m := engine.Move{Events: events}
	if i := firstOf(events, engine.Capture); i >= 0 {
		captions = append(captions, Caption{i, locale.Join(v.chain(events), v.About(mover, "move.capture", "n", m.Seeds(engine.Capture)))})
	}
	if i := firstOf(events, engine.GrandSlam); i >= 0 {
		captions = append(captions, Caption{i, v.T("move.grand-slam")})
	}
	if i := firstOf(events, engine.ExtraTurn); i >= 0 {
		captions = append(captions, Caption{i, v.About(mover, "move.again")})
	}
	if i := slices.IndexFunc(events, endsOware); i >= 0 {
		captions = append(captions, Caption{i, v.WhyItEnded(events)})
	}
	captions = append(captions, v.sweeps(events)...)
	if i := firstOf(events, engine.Discard); i >= 0 {
		captions = append(captions, Caption{i, v.T("move.discard", "n", m.Seeds(engine.Discard))})
	}
	return captions
}

// sweeps has a caption for each row that is swept. Only Oware can end with seeds in both.
func (v Voice) sweeps(events []engine.Event) (captions []Caption) {
	var seeds [2]int
	for _, e := range events {
		if e.Kind == engine.Sweep {
			seeds[e.Cell.Owner()] += e.Count
		}
	}
	for i, e := range events {
		if e.Kind == engine.Sweep && seeds[e.Cell.Owner()] > 0 {
			captions = append(captions, Caption{i, v.sweep(e, seeds[e.Cell.Owner()])})
			seeds[e.Cell.Owner()] = 0
		}
	}
	return captions
}

// sweep tells who takes the seeds that are left, and whether they come from their own row.
func (v Voice) sweep(first engine.Event, seeds int) string {
	taker := first.To.Owner()
	if taker == first.Cell.Owner() {
		return v.About(taker, "move.sweep", "n", seeds)
	}
	return v.About(taker, "move.sweep-out", "n", seeds)
}

func (v Voice) landing(c engine.Cell) string {
	if c.IsStore() {
		return v.About(c.Owner(), "move.lands-store")
	}
	return v.About(c.Owner(), "move.lands-side")
}

func firstOf(events []engine.Event, kind engine.EventKind) int {
	return slices.IndexFunc(events, func(e engine.Event) bool { return e.Kind == kind })
}

func lastOf(events []engine.Event, kind engine.EventKind) int {
	for i, e := range slices.Backward(events) {
		if e.Kind == kind {
			return i
		}
	}
	return -1
}
