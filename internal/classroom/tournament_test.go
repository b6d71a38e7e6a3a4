package classroom

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/coach"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
	"mancala/internal/play"
	"mancala/internal/roster"
)

func TestAnUnchangedGroupAllMeetInTheFewestRounds(t *testing.T) {
	var players []int64
	for n := int64(1); n <= 12; n++ {
		players = append(players, n)
		met := meetings{}
		for range n - 1 + n%2 {
			for _, p := range allAgainstAll(shuffled(players), met) {
				met.add(p)
			}
		}
		if !met.allMet(evened(players)) {
			t.Errorf("%d players have not all met", n)
		}
	}
}

func TestTournamentsSurviveArrivalsAndLeavers(t *testing.T) {
	ctx, store := t.Context(), dbtest.Open(t)
	school := &School{DB: store, Games: play.Games{DB: store, Coach: coach.New()}}
	link, noLink := school.SetUpLink(ctx)
	_, notWelcome := school.Welcome(ctx, link, "teacher", "correct horse")
	class, noClass := school.CreateClass(ctx, 1, "Simulated")
	var list []roster.Pupil
	for i := range 40 {
		list = append(list, roster.Pupil{Name: fmt.Sprint("Simulated ", i)})
	}
	enginetest.Must(t, errors.Join(noLink, notWelcome, noClass, school.Import(ctx, class, list, nil, 0)))
	enginetest.Check(t, func(t *rapid.T) {
		size, played, met := rapid.IntRange(2, 40).Draw(t, "pupils"), map[int64]int{}, meetings{}
		for round := range rapid.IntRange(1, 6).Draw(t, "rounds") {
			room, err := store.Room(ctx, class)
			enginetest.Must(t, err)
			p := Pairing{ClassID: class, After: room.Batch, Rules: engine.Marble, Attendance: Attendance{Present: []int64{1, 2}}}
			for id := int64(3); id <= int64(size); id++ {
				if rapid.IntRange(0, 5).Draw(t, "here") < 5 {
					p.Present = append(p.Present, id)
				}
			}
			start := func() error { return school.NextRound(ctx, p) }
			if round == 0 {
				start = func() error { return school.StartTournament(ctx, p, nil, false) }
			}
			if err = start(); errors.Is(err, ErrAllMet) && met.allMet(p.Present) {
				continue
			}
			if again := start(); !errors.Is(again, ErrRoomChanged) {
				t.Fatalf("a second click: %v", again)
			}
			games, noGames := store.BatchGames(ctx, class, room.Batch+1, room.Batch+2)
			enginetest.Must(t, errors.Join(err, noGames))
			checkRound(t, games, p.Present, met)
			for _, g := range games {
				// A game with no winner here is stopped before it begins, and is void.
				g.Winner = rapid.SampledFrom([]string{"", "S", "N"}).Draw(t, "winner")
				played[g.Seats[0]] += len(g.Winner)
				played[g.Seats[1]] += len(g.Winner)
				if g.Winner != "" {
					g.Rev, g.Ending = g.Rev+1, "resigned"
					enginetest.Must(t, store.SaveGame(ctx, g, 0))
				}
			}
		}
		room, noRoom := store.Room(ctx, class)
		notStopped := school.StopGames(ctx, Pairing{ClassID: class, After: room.Batch})
		event, noEvent := school.Tournament(ctx, class)
		enginetest.Must(t, errors.Join(noRoom, notStopped, noEvent))
		checkStandings(t, event, played)
	})
}

func checkRound(t *rapid.T, games []db.Game, present []int64, met meetings) {
	var seated []int64
	mostMet := 0
	for _, a := range evened(present) {
		mostMet = max(mostMet, len(slices.DeleteFunc(slices.Clone(evened(present)), func(b int64) bool { return !met[pair{a, b}] })))
	}
	for two := range slices.Chunk(games, 2) {
		seats := two[0].Seats
		if seats != [2]int64{two[1].Seats[1], two[1].Seats[0]} {
			t.Fatalf("seats are not swapped: %v, %v", seats, two[1].Seats)
		}
		// While everyone has half of the field still to meet, a round with no repeat exists.
		if met[seats] && 2*(mostMet+1) <= len(evened(present)) {
			t.Fatalf("%v meet again", seats)
		}
		seated = append(seated, seats[:]...)
		met.add(seats)
	}
	slices.Sort(seated)
	if !slices.Equal(seated, slices.Sorted(slices.Values(evened(present)))) {
		t.Fatalf("seated %v of %v", seated, present)
	}
}

func checkStandings(t *rapid.T, event *Tournament, played map[int64]int) {
	points, seats := 0, 0
	for i, place := range event.Places {
		points, seats = points+place.Points, seats+place.Games
		if place.Games != played[place.ID] || i > 0 && place.Points > event.Places[i-1].Points {
			t.Fatalf("place %d is %+v", i, place)
		}
		delete(played, place.ID)
	}
	vsComputer := played[computer]
	delete(played, computer)
	// Each game shares out two points, and only the computer's can go missing.
	if !event.Ended || event.Playing > 0 || len(played) > 0 || points < seats-vsComputer || points > seats+vsComputer {
		t.Fatalf("%d points for %d seats; unplaced %v; %+v", points, seats, played, event.Tournament)
	}
}
