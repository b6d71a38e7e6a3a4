package classroom

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"slices"

	"mancala/db"
	"mancala/engine"
)

// largestGroup is the most who play all against all. More play Swiss.
const largestGroup = 6

// A win is two points and a draw is one, so that nobody has to add halves.
const pointsAWin = 2

// Place is a pupil's standing. Pupils who are level share a rank.
type Place struct {
	db.Pupil
	Rank, Points, Games int
	// Opposition is the points of those they met, which parts equal scores.
	Opposition int
}

// Tournament is a class's latest tournament, as it stands.
type Tournament struct {
	db.Tournament
	Places []Place
	// Playing counts the round's unfinished games.
	Playing int
	met     meetings
}

// Round numbers the latest round from 1.
func (t Tournament) Round() int { return t.LastBatch - t.FirstBatch + 1 }

// Rounds is how many rounds are worth playing with those who have taken part.
func (t Tournament) Rounds() int {
	if n := len(t.Places); !t.Swiss {
		return max(t.Round(), n-1+n%2)
	}
	return max(t.Round(), bits.Len(uint(len(t.Places)-1)))
}

// Tournament returns a class's latest tournament, or nil.
func (s *School) Tournament(ctx context.Context, classID int64) (*Tournament, error) {
	row, err := s.DB.Tournament(ctx, classID)
	if err != nil {
		return nil, instead(err, db.ErrNotFound, nil)
	}
	games, noGames := s.DB.BatchGames(ctx, classID, row.FirstBatch, row.LastBatch)
	pupils, noPupils := s.Pupils(ctx, classID)
	return standings(row, games, pupils), errors.Join(noGames, noPupils)
}

func standings(row db.Tournament, games []db.Game, pupils []db.Pupil) *Tournament {
	t := &Tournament{Tournament: row, met: meetings{}}
	points, played, entered := map[int64]int{}, map[int64]int{}, map[int64]bool{}
	for _, g := range games {
		t.met.add(g.Seats)
		if g.Winner == "" {
			t.Playing++
		}
		counts := g.Winner != "" && !isVoid(g)
		for seat, id := range g.Seats {
			entered[id] = true
			if !counts {
				continue
			}
			played[id]++
			points[id] += map[string]int{engine.Side(seat).String(): pointsAWin, engine.Nobody.String(): pointsAWin / 2}[g.Winner]
		}
	}
	for _, p := range pupils {
		if entered[p.ID] {
			place := Place{Pupil: p, Points: points[p.ID], Games: played[p.ID]}
			for other := range entered {
				if other != computer && t.met[pair{p.ID, other}] {
					place.Opposition += points[other]
				}
			}
			t.Places = append(t.Places, place)
		}
	}
	better := func(a, b Place) int { return cmp.Or(b.Points-a.Points, b.Opposition-a.Opposition) }
	slices.SortStableFunc(t.Places, better)
	for i := range t.Places {
		t.Places[i].Rank = i + 1
		if i > 0 && better(t.Places[i-1], t.Places[i]) == 0 {
			t.Places[i].Rank = t.Places[i-1].Rank
		}
	}
	return t
}

// StartTournament starts the first round, for some members or, with none, the whole class.
func (s *School) StartTournament(ctx context.Context, p Pairing, members []int64, hidden bool) error {
	t := Tournament{Tournament: db.Tournament{Rules: p.Rules.String(), Hints: p.Hints, Touch: p.Touch, Members: members, Hidden: hidden}}
	t.Swiss = max(len(members), len(t.entrants(p.Present))) > largestGroup
	return s.startRound(ctx, p, t)
}

// NextRound stops what is left of a round, and pairs whoever is present now.
func (s *School) NextRound(ctx context.Context, p Pairing) error {
	t, err := s.Tournament(ctx, p.ClassID)
	if err != nil {
		return err
	}
	if t == nil || t.Ended || t.LastBatch != p.After {
		return ErrRoomChanged
	}
	if p.Rules, err = engine.ParseRules(t.Rules); err != nil {
		return err
	}
	p.Hints, p.Touch = t.Hints, t.Touch
	return s.startRound(ctx, p, *t)
}

// HideStandings keeps the standings from a class's pupils, or shows them.
func (s *School) HideStandings(ctx context.Context, classID int64, hidden bool) error {
	defer s.Notifier.ClassChanged(classID)
	return s.DB.HideStandings(ctx, classID, hidden)
}

func (t Tournament) entrants(present []int64) []int64 {
	return slices.DeleteFunc(shuffled(present), func(id int64) bool { return len(t.Members) > 0 && !slices.Contains(t.Members, id) })
}

func (s *School) startRound(ctx context.Context, p Pairing, t Tournament) error {
	players := t.entrants(p.Present)
	if len(players) < 2 {
		return ErrTooFewHere
	}
	if !t.Swiss && t.met.allMet(players) {
		return ErrAllMet
	}
	return s.startBatch(ctx, p, t.pairs(players), &t.Tournament, engine.North, engine.South)
}

func (t Tournament) pairs(players []int64) []pair {
	if !t.Swiss {
		return allAgainstAll(players, t.met)
	}
	points := map[int64]int{}
	for _, place := range t.Places {
		points[place.ID] = place.Points
	}
	slices.SortStableFunc(players, func(a, b int64) int { return points[b] - points[a] })
	return neighbours(players, t.met)
}
