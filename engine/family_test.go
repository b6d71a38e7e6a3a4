package engine

import (
	"errors"
	"reflect"
	"slices"
	"testing"
)

// shuttleFamily is a toy that differs from Kalah's at every point of the seam. A row may be empty,
// only pit 1 can be played, a move puts its seed back, and a repeated position ends the game.
type shuttleFamily struct{}

var errOnlyPitOne = errors.New("only pit 1 can be played")

func (shuttleFamily) fixes(string) bool { return true }

func (shuttleFamily) checkPosition(Board, Side) error { return nil }

func (shuttleFamily) forbiddenPits(p Position) (forbidden cellSet, reason error) {
	for pit := 2; pit <= Pits; pit++ {
		forbidden[p.turn.Pit(pit)] = true
	}
	return forbidden, errOnlyPitOne
}

func (shuttleFamily) play(s sowing, pit int) (Position, []Event) {
	from := s.mover.Pit(pit)
	s.emit(Event{Kind: Lift, Cell: from, Count: 1})
	s.emit(Event{Kind: Drop, Cell: from, Count: 1})
	return s.finish(s.mover.Other())
}

func (shuttleFamily) onRepetition(m Move) Move {
	s := sowing{Table: Table{Board: m.After.board}, events: m.Events}
	s.sweepToOwners()
	m.After, m.Events = s.finish(Nobody)
	return m
}

var shuttle = Rules{name: "shuttle", gameFamily: shuttleFamily{}, seeds: 1}

func TestAFamilyDecidesItsOwnPositionsAndLegalMoves(t *testing.T) {
	const emptyRow = "1,1,0,0,0,0,0,0,0,0,0,0,0,0:S"
	if _, err := Kalah.ParsePosition(emptyRow); err == nil {
		t.Error("Kalah goes on with an empty row")
	}
	p, err := shuttle.ParsePosition(emptyRow)
	if err != nil {
		t.Fatal(err)
	}
	if legal := shuttle.Legal(p); !slices.Equal(legal, []int{1}) {
		t.Errorf("the legal pits are %v", legal)
	}
	if _, err := shuttle.Play(p, 2); !errors.Is(err, errOnlyPitOne) {
		t.Errorf("pit 2: %v", err)
	}
}

func TestAGameTellsItsFamilyOfARepeatedPosition(t *testing.T) {
	once, err := NewGame(shuttle, shuttle.Start()).Play(1)
	if err != nil || once.Position().Over() {
		t.Fatalf("one move led to %s: %v", once.Position(), err)
	}
	played, err := once.Play(1)
	if err != nil || !played.Position().Over() {
		t.Errorf("Play led to %s: %v", played.Position(), err)
	}
	replayed, err := once.Rewind(0).Replay("11")
	if err != nil || !replayed.Position().Over() {
		t.Errorf("Replay led to %s: %v", replayed.Position(), err)
	}
}

// Caches are keyed on the notation, and the solver's tests try the listed rules. Both would miss an unlisted field.
func TestEveryFieldOfTheRulesIsAHouseRuleOrNamesTheGame(t *testing.T) {
	var listed []string
	for _, rule := range HouseRules() {
		listed = append(listed, rule.Name)
	}
	for field := range reflect.TypeFor[Rules]().Fields() {
		if field.Name != "name" && field.Name != "gameFamily" && !slices.Contains(listed, field.Name) {
			t.Errorf("HouseRules does not list %q", field.Name)
		}
	}
}

func TestEveryListedValueOfAHouseRuleCanBeChosen(t *testing.T) {
	for _, game := range Games() {
		for _, rule := range HouseRules() {
			if !rule.AppliesTo(game) {
				continue
			}
			if !slices.Contains(rule.Values, rule.ValueIn(game)) {
				t.Errorf("%s has %s=%s, which is not listed", game, rule.Name, rule.ValueIn(game))
			}
			for _, value := range rule.Values {
				rules, err := ParseRules(game.Name() + "," + rule.Name + "=" + value)
				if err != nil || rule.ValueIn(rules) != value {
					t.Errorf("%s with %s=%s gave %s: %v", game, rule.Name, value, rules, err)
				}
			}
		}
	}
}

func TestAfterDoesNotAllocate(t *testing.T) {
	start := Bao.Start()
	if n := testing.AllocsPerRun(10, func() { _, _ = Bao.After(start, 6) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
