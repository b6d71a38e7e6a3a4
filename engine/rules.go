package engine

import "fmt"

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
)

// CaptureRules lists every kind of capture.
func CaptureRules() []CaptureRule {
	return []CaptureRule{CaptureAlways, CaptureBoth, CaptureOpposite, CaptureNone}
}

// Rules is a named game, perhaps with house rules. Its fields are private so
// that games with other choices can be added. It is comparable.
type Rules struct {
	name       string
	gameFamily family
	// Each field below is a house rule, and has its name.
	seeds   int
	relay   bool
	capture CaptureRule
}

// The named games.
var (
	Marble    = Rules{"marble", kalahFamily{}, 3, false, CaptureAlways}
	Bao       = Rules{"bao", kalahFamily{}, 4, true, CaptureOpposite}
	Kalah     = Rules{"kalah", kalahFamily{}, 4, false, CaptureBoth}
	Avalanche = Rules{"avalanche", kalahFamily{}, 4, true, CaptureNone}
)

// Games lists the named games.
func Games() []Rules { return []Rules{Marble, Bao, Kalah, Avalanche} }

// Name returns the name of the game that these rules are, or are based on.
func (r Rules) Name() string { return r.name }

// Seeds returns how many seeds each pit starts with.
func (r Rules) Seeds() int { return r.seeds }

// Relay reports whether a last seed in an occupied pit is lifted and sown on.
func (r Rules) Relay() bool { return r.relay }

// Capture returns the kind of capture.
func (r Rules) Capture() CaptureRule { return r.capture }

// WithSeeds returns house rules that start each pit with n seeds.
func (r Rules) WithSeeds(n int) (Rules, error) {
	if n < 1 || n > MaxSeedsAPit {
		return Rules{}, fmt.Errorf("seeds must be from 1 to %d", MaxSeedsAPit)
	}
	r.seeds = n
	return r, nil
}

// WithRelay returns house rules with relay sowing on or off.
func (r Rules) WithRelay(on bool) Rules {
	r.relay = on
	return r
}

// WithCapture returns house rules with another kind of capture.
func (r Rules) WithCapture(capture CaptureRule) (Rules, error) {
	for _, known := range CaptureRules() {
		if capture == known {
			r.capture = capture
			return r, nil
		}
	}
	return Rules{}, fmt.Errorf("capture must be one of %v", CaptureRules())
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
	opposite = facing > 0 && r.capture != CaptureNone
	last = r.capture == CaptureAlways || r.capture == CaptureBoth && opposite
	return opposite, last
}
