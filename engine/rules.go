package engine

import (
	"slices"
)

// MaxSeedsAPit is the most seeds that house rules can start a pit with.
const MaxSeedsAPit = MaxSeeds / (2 * Pits)

// CaptureRule says what a last seed in the mover's own empty pit takes.
type CaptureRule string

const (
	// CaptureAlways banks the last seed and those opposite, even if there are none.
	CaptureAlways CaptureRule = "always"
	// CaptureBoth banks the last seed and those opposite, if there are any.
	CaptureBoth CaptureRule = "both"
	// CaptureOpposite banks only the seeds opposite.
	CaptureOpposite CaptureRule = "opposite"
	// CaptureNone banks nothing.
	CaptureNone CaptureRule = "none"
	// CaptureTwosAndThrees is Oware's own capture, which has nothing to do with an empty pit. It is no house rule.
	CaptureTwosAndThrees CaptureRule = "twos-and-threes"
)

// CaptureRules lists every kind of capture that house rules can choose.
func CaptureRules() []CaptureRule {
	return []CaptureRule{CaptureAlways, CaptureBoth, CaptureOpposite, CaptureNone}
}

// SweepRule says who takes the seeds that are left when a row is empty.
type SweepRule string

const (
	// SweepOwner gives them to the player in whose row they lie.
	SweepOwner SweepRule = "owner"
	// SweepOut gives them to the player whose row is empty.
	SweepOut SweepRule = "out"
	// SweepNone takes them off the board, and they count for nobody.
	SweepNone SweepRule = "none"
)

// SweepRules lists every way to sweep.
func SweepRules() []SweepRule { return []SweepRule{SweepOwner, SweepOut, SweepNone} }

// Rules is a named game, perhaps with house rules. Its fields are private so
// that games with other choices can be added. It is comparable.
type Rules struct {
	name       string
	gameFamily family
	// Each field below is a house rule, and has its name.
	seeds     int
	relay     bool
	capture   CaptureRule
	sweep     SweepRule
	again     bool
	clockwise bool
}

// The named games.
var (
	Marble    = kalahGame("marble", 3, false, CaptureAlways)
	Bao       = kalahGame("bao", 4, true, CaptureOpposite)
	Kalah     = kalahGame("kalah", 4, false, CaptureBoth)
	Avalanche = kalahGame("avalanche", 4, true, CaptureNone)
	Oware     = Rules{name: "oware", gameFamily: owareFamily{}, seeds: 4, capture: CaptureTwosAndThrees, sweep: SweepOwner}
)

func kalahGame(name string, seeds int, relay bool, capture CaptureRule) Rules {
	return Rules{name: name, gameFamily: kalahFamily{}, seeds: seeds, relay: relay, capture: capture, sweep: SweepOwner}
}

// Games lists the named games.
func Games() []Rules { return []Rules{Marble, Bao, Kalah, Avalanche, Oware} }

// Name returns the name of the game that these rules are, or are based on.
func (r Rules) Name() string { return r.name }

// IsOware reports whether the game is Oware, with or without house rules.
func (r Rules) IsOware() bool { return r.gameFamily == owareFamily{} }

// Seeds returns how many seeds each pit starts with.
func (r Rules) Seeds() int { return r.seeds }

// Relay reports whether a last seed in an occupied pit is lifted and sown on.
func (r Rules) Relay() bool { return r.relay }

// Capture returns the kind of capture.
func (r Rules) Capture() CaptureRule { return r.capture }

// Sweep returns who takes the seeds left at the end.
func (r Rules) Sweep() SweepRule { return r.sweep }

// AgainOnCapture reports whether a capture earns another move, as a last seed in the store does.
func (r Rules) AgainOnCapture() bool { return r.again }

// Clockwise reports whether the game is seen in a mirror, with each store on its owner's left.
// It changes no move: only the picture and the words.
func (r Rules) Clockwise() bool { return r.clockwise }

// WithSeeds returns house rules that start each pit with n seeds.
func (r Rules) WithSeeds(n int) (Rules, error) {
	if n < 1 || n > MaxSeedsAPit {
		return Rules{}, refuse(SeedsAPitOutOfRange, nil, "seeds must be from 1 to %d", MaxSeedsAPit)
	}
	r.seeds = n
	return r, nil
}

// WithRelay returns house rules with relay sowing on or off. Oware stays as it is.
func (r Rules) WithRelay(on bool) Rules {
	r.relay = on && !r.family().fixes("relay")
	return r
}

// WithCapture returns house rules with another kind of capture.
func (r Rules) WithCapture(capture CaptureRule) (Rules, error) {
	if r.family().fixes("capture") {
		return Rules{}, r.noSuchHouseRule("capture")
	}
	for _, known := range CaptureRules() {
		if capture == known {
			r.capture = capture
			return r, nil
		}
	}
	return Rules{}, refuse(UnknownHouseRule, "capture="+string(capture), "capture must be one of %v", CaptureRules())
}

// WithSweep returns house rules with another way to sweep.
func (r Rules) WithSweep(sweep SweepRule) (Rules, error) {
	if r.family().fixes("sweep") {
		return Rules{}, r.noSuchHouseRule("sweep")
	}
	if !slices.Contains(SweepRules(), sweep) {
		return Rules{}, refuse(UnknownHouseRule, "sweep="+string(sweep), "sweep must be one of %v", SweepRules())
	}
	r.sweep = sweep
	return r, nil
}

// WithAgainOnCapture returns house rules in which a capture earns another move, or does not. Oware stays as it is.
func (r Rules) WithAgainOnCapture(on bool) Rules {
	r.again = on && !r.family().fixes("again")
	return r
}

// WithClockwise returns house rules that sow clockwise, or counterclockwise.
func (r Rules) WithClockwise(on bool) Rules {
	r.clockwise = on
	return r
}

// Start returns the opening position.
func (r Rules) Start() Position {
	var start Position
	for c := range Cell(Cells) {
		if !c.IsStore() {
			start.board[c] = r.seeds
		}
	}
	return start
}

// Takes reports which seeds are banked when the last seed falls into the
// mover's own empty pit, facing the given number of seeds.
func (r Rules) Takes(facing int) (opposite, last bool) {
	opposite = facing > 0 && r.capture != CaptureNone && r.capture != CaptureTwosAndThrees
	last = r.capture == CaptureAlways || r.capture == CaptureBoth && opposite
	return opposite, last
}
