package narrate

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
)

var owareVoice = Voice{locale.For("en").In("oware"), engine.South, [2]string{"", "Pip"}}

func TestEachOfOwaresRulesIsNamedWhenItActs(t *testing.T) {
	for _, c := range []struct{ position, moves, want, moments string }{
		{"4,3,4,1,2,4,6,4,1,2,1,5,3,8:S", "6", "You sow 4 seeds. The last lands on Pip’s side. A chain of 3 houses! You capture 7 seeds!", "chain chain"},
		{"1,0,12,1,0,2,10,3,0,4,3,0,3,9:S", "3",
			"You sow 12 seeds. A whole lap! Jump over the house that the seeds came from. The last lands on your side.", "jump"},
		{"1,0,3,0,1,2,18,1,2,0,0,0,0,20:S", "6",
			"You sow 2 seeds. The last lands on Pip’s side. Grand slam! That would take the whole side, so it takes nothing.", ""},
		{"2,0,1,0,3,0,20,0,0,0,0,0,0,22:S", "5", "You sow 3 seeds. The other side is empty, so you feed it. The last lands on Pip’s side.", "feed feed"},
		{"1,0,2,0,0,1,23,1,0,3,0,0,2,15:S", "6", "You sow 1 seed. The last lands on Pip’s side. You capture 2 seeds! " +
			"You have more than half of all the seeds, so the game is over. You take the 3 seeds on your side. Pip takes the 5 seeds on their side.", ""},
		{"0,0,0,0,0,1,23,0,1,0,0,0,0,23:S", "6", "You sow 1 seed. The last lands on Pip’s side. " +
			"Pip cannot feed the empty side, so the game is over. Pip takes the 2 seeds on their side.", ""},
		{"0,0,0,0,0,1,23,0,0,0,0,0,1,23:S", "661122334455", "Pip sows 1 seed. The last lands on Pip’s side. " +
			"The same board has come round again, so the game is over. You take the 1 seed on your side. Pip takes the 1 seed on their side.", ""},
	} {
		start, err := engine.Oware.ParsePosition(c.position)
		enginetest.Must(t, err)
		game, err := engine.NewGame(engine.Oware, start).Replay(c.moves)
		enginetest.Must(t, err)
		move := game.Moves()[len(c.moves)-1]
		if got := Text(owareVoice.Captions(move)); got != c.want {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
		moments := Moments(move.Mover(), move.Before.Board(), move.Events)
		if got := strings.Join(slices.Sorted(maps.Values(moments)), " "); got != c.moments {
			t.Errorf("%s has the moments %q", c.position, got)
		}
	}
}

// Each claim is checked against the boards before and after, not against the events that chose it.
func TestWhatIsSaidOfAnOwareMoveIsTrueOfItsBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	said := map[string]int{}
	for range 40 {
		game, seen := engine.NewGame(engine.Oware, engine.Oware.Start()), 0
		for !game.Position().Over() {
			legal := engine.Oware.Legal(game.Position())
			game, _ = game.Play(legal[random.IntN(len(legal))]) // it is legal
			m := game.Moves()[seen]
			seen++
			claims := map[string]bool{
				"whole lap":    m.Before.Seeds(m.Mover().Pit(m.Pit)) >= 12,
				"is empty, so": m.Before.Board().Row(m.Mover().Other()) == 0,
				"game is over": m.After.Over(),
				"extra turn":   false,
				"store":        false,
			}
			if !m.After.Over() {
				claims["capture"] = m.Banked() > 0
				claims["chain"] = m.Banked() > 3
			}
			for phrase, holds := range claims {
				for _, text := range []string{owareVoice.Move(m), Text(owareVoice.Captions(m))} {
					if strings.Contains(text, phrase) != holds {
						t.Fatalf("%s, house %d: %q, though %q is %t", m.Before, m.Pit, text, phrase, holds)
					}
				}
				if holds {
					said[phrase]++
				}
			}
		}
	}
	if len(said) != 5 {
		t.Errorf("the games showed only %v", said)
	}
}
