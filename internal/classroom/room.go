package classroom

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/play"
)

// A pause or a question that the teacher forgets must not follow a child home.
const (
	pauseLife    = 30 * time.Minute
	questionLife = 15 * time.Minute
	// lessonLength is how long a game stays on the teacher's page, and goes on calling its players.
	lessonLength = 90 * time.Minute
	// standIn is the computer that an odd one out plays.
	standIn solver.Level = 2
)

// Room is all that a teacher sees of a lesson.
type Room struct {
	db.Room
	Attendance
	Pupils     []db.Pupil
	Boards     []play.Game
	Tournament *Tournament
}

// Room returns a class's room as it is now.
func (s *School) Room(ctx context.Context, classID int64) (Room, error) {
	state, noState := s.DB.Room(ctx, classID)
	pupils, noPupils := s.Pupils(ctx, classID)
	here, noAttendance := s.attendanceOf(ctx, classID, pupils)
	boards, noBoards := s.Boards(ctx, classID)
	tournament, noTournament := s.Tournament(ctx, classID)
	return Room{state, here, pupils, boards, tournament}, errors.Join(noState, noPupils, noAttendance, noBoards, noTournament)
}

// SetPaused holds a class's screens, or releases them.
func (s *School) SetPaused(ctx context.Context, classID int64, paused bool) error {
	defer s.Notifier.ClassChanged(classID)
	if paused {
		return s.DB.Pause(ctx, classID, pauseLife)
	}
	return s.DB.Pause(ctx, classID, 0)
}

// Pairing is a teacher's choices for a batch of games.
type Pairing struct {
	ClassID int64
	// After is the number of the batch before, so that a second click starts nothing.
	After int
	Attendance
	Rules engine.Rules
	Hints bool
	Touch bool
}

// Pair starts one game for each pupil who is present, at random or with the nearest in strength.
func (s *School) Pair(ctx context.Context, p Pairing, byStrength bool) error {
	if len(p.Present) == 0 {
		return ErrNobodyHere
	}
	order := shuffled(p.Present)
	if byStrength {
		report, err := s.SkillsReport(ctx, p.ClassID)
		if err != nil {
			return err
		}
		strength := map[int64]int{}
		for _, row := range report.Rows {
			strength[row.ID], _ = row.Journey.Stars()
			for _, skill := range row.Journey.Skills.Skills {
				if !skill.IsNumber() {
					strength[row.ID] += skill.Points
				}
			}
		}
		slices.SortStableFunc(order, func(a, b int64) int { return strength[b] - strength[a] })
	}
	// Starting is an advantage, so the second of each pair gets it.
	return s.startBatch(ctx, p, neighbours(order, nil), nil, engine.North)
}

func shuffled(players []int64) []int64 {
	order := slices.Clone(players)
	rand.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

// startBatch gives each pair a game for every seat that its first player is to have, and stops what is in their way.
func (s *School) startBatch(ctx context.Context, p Pairing, pairs []pair, event *db.Tournament, seats ...engine.Side) error {
	batch := db.Batch{ClassID: p.ClassID, Number: p.After + 1, Tournament: event}
	var players []int64
	for _, two := range pairs {
		players = append(players, two[:]...)
		for _, seat := range seats {
			setup := play.Setup{Rules: p.Rules, Opponent: play.Live, Seat: seat, NoHints: !p.Hints, Touch: p.Touch}
			if two[1] == computer {
				setup.Opponent, setup.Seat = play.Computer(standIn), seat.Other()
			}
			game, err := s.Games.Arrange(ctx, two[0], two[1], setup)
			if err != nil {
				return err
			}
			batch.Games = append(batch.Games, game)
		}
	}
	inTheWay, err := s.InTheWay(ctx, p.ClassID, players)
	if err != nil {
		return err
	}
	return s.replaceGames(ctx, batch, inTheWay.Games, p.Gone)
}

// Boards returns the game that each of a class's pupils is playing, or last played, in this lesson.
func (s *School) Boards(ctx context.Context, classID int64) (boards []play.Game, err error) {
	rows, err := s.DB.ClassGames(ctx, classID, s.DB.Now().Add(-lessonLength).Unix())
	current := map[int64]db.Game{}
	for _, row := range rows {
		for seat, id := range row.Seats {
			if shown, has := current[id]; row.Players[seat].ClassID == classID && (!has || replaces(row, shown)) {
				current[id] = row
			}
		}
	}
	// Games with no winner yet come first.
	slices.SortStableFunc(rows, func(a, b db.Game) int { return min(len(a.Winner), 1) - min(len(b.Winner), 1) })
	for _, row := range rows {
		if seat := slices.IndexFunc(row.Seats[:], func(id int64) bool { return current[id].ID == row.ID }); seat >= 0 && err == nil {
			var game play.Game
			game, err = play.SeenFrom(row, engine.Side(seat))
			boards = append(boards, game)
		}
	}
	return boards, err
}

// replaces reports whether a game takes an older one's place on the teacher's page.
// Of a pairing's two games, the first stays until it ends.
func replaces(game, older db.Game) bool {
	arranged := game.Batch > 0
	if arranged && game.Batch >= older.Batch && older.Winner != "" {
		return true
	}
	return game.UpdatedAt >= older.UpdatedAt && (!arranged || game.Batch != older.Batch)
}

// Interruption is what a pupil is wanted for: the room's pause or question, a game
// that the teacher arranged, or a classmate's challenge.
type Interruption struct {
	db.Room
	Game *play.Game
}

// Interruption returns what a pupil is wanted for now.
func (s *School) Interruption(ctx context.Context, classID, pupilID int64) (Interruption, error) {
	room, noRoom := s.DB.Room(ctx, classID)
	rows, noGames := s.DB.WantedIn(ctx, pupilID, s.DB.Now().Add(-lessonLength).Unix())
	interruption := Interruption{Room: room}
	for _, row := range rows {
		game, err := play.Seated(row, pupilID)
		if err != nil {
			return interruption, err
		}
		if row.ClassID == classID {
			return Interruption{room, &game}, noRoom
		}
		if game.Awaits() == game.Seat {
			interruption.Game = &game
		}
	}
	return interruption, errors.Join(noRoom, noGames)
}
