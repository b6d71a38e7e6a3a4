package views

import (
	"testing"
	"time"

	"mancala/engine"
	"mancala/internal/locale"
)

func TestFrenchGivesEachGameItsArticle(t *testing.T) {
	ctx := (&Visit{Printer: locale.For("fr").In("oware")}).Context(t.Context())
	want := map[string]string{"marble": "Jouer au Jeu des billes", "bao": "Jouer au Bao", "kalah": "Jouer au Kalah",
		"avalanche": "Jouer à Avalanche", "oware": "Jouer à l’Awalé"}
	for _, rules := range engine.Games() {
		if got := aboutGame(ctx, "play.this", rules); got != want[rules.Name()] {
			t.Errorf("%s: %q", rules, got)
		}
	}
}

func TestAnArabicTimeTakesTheCaseOfItsPlace(t *testing.T) {
	ctx := (&Visit{Printer: locale.For("ar")}).Context(t.Context())
	const d = 2*time.Hour + 2*time.Minute
	if got := durationAlone(ctx, d); got != "ساعتان ودقيقتان" {
		t.Errorf("in a cell: %q", got)
	}
	if got := durationText(ctx, d); got != "ساعتين ودقيقتين" {
		t.Errorf("after a preposition: %q", got)
	}
}
