package engine

// Misreading is a way to get the sowing or the capture wrong. The zero value gets nothing wrong.
type Misreading struct {
	// StartsInLiftedPit drops the first seed back where it came from.
	StartsInLiftedPit bool
	Clockwise         bool
	SkipsOwnStore     bool
	SowsOtherStore    bool
	// CapturesInEitherRow captures without regard to whose row the last seed falls in.
	CapturesInEitherRow bool

	// The rest are wrong only in Oware.
	SowsOwnStore   bool
	SowsEmptiedPit bool
	// CapturesPastBreak goes on to take earlier twos and threes, beyond a house with another number.
	CapturesPastBreak bool
	TakesGrandSlam    bool
}

// next is the cell that the sower comes to after another.
func (m Misreading) next(at Cell) Cell {
	if m.Clockwise {
		return (at + Cells - 1) % Cells
	}
	return at.Next()
}

// PlayMisread plays a move as someone who has misread the rules would, so that
// a lesson can explain a wrong answer. The move belongs in no real game.
func (r Rules) PlayMisread(p Position, pit int, misreading Misreading) (Move, error) {
	return r.play(p, pit, misreading)
}

// sowMisread drops the seeds in hand along the wrong path, and returns where the last fell.
func (s *sowing) sowMisread(at Cell, skipped cellSet) Cell {
	if s.misreading.StartsInLiftedPit {
		s.visit(at, false)
	}
	for s.Hand > 0 {
		at = s.misreading.next(at)
		switch {
		case s.misreading.SkipsOwnStore && at == s.mover.Store():
			s.visit(at, true)
		case s.misreading.SowsOtherStore && at == s.mover.Other().Store():
			s.visit(at, false)
		default:
			s.visit(at, skipped[at])
		}
	}
	return at
}

const mostMisreadRelays = 200

// mayRelay cuts off a misread relay, which could go round for ever.
// A true relay always ends, because every lap banks a seed.
func (s *sowing) mayRelay() bool {
	return s.misreading == (Misreading{}) || s.relays < mostMisreadRelays
}
