package solver

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"mancala/engine"
)

// Oware cannot be solved, so it has a search of its own that looks as far as it can and then guesses (oware_search.go).
// Its few proofs come from the plain search, which counts the game's history.

const (
	// owareEstimateNodes takes a few milliseconds.
	owareEstimateNodes = 20_000
	// owareTopNodes is what Perfect spends on a move when it is not given a time.
	owareTopNodes = 500_000
	// variedMoves is how many moves of a game Perfect picks among the nearly best, so that its games differ.
	variedMoves = 4

	owareTableBytes = 8 << 20
	// The endgame table is begun once a game has come down to this many seeds.
	growEndgameBelow = 32
	// endgameEffort is the positions worked on before a move, in a few hundredths of a second.
	endgameEffort = 300_000
)

// owareDepths is how many moves ahead the middle levels look.
var owareDepths = map[Level]int{3: 2, 4: 6}

// smallOwareTables serve searches that must give the same answer every time, and so start empty.
var smallOwareTables = sync.Pool{New: func() any { return new(make(owareTable, 1<<13)) }}

// newOwareSearch returns a search that knows the game's history, with the game's houses and the mover's lead in the stores.
func newOwareSearch(ctx context.Context, game engine.Game, table owareTable) (s *owareSearch, p pits, lead int) {
	s = &owareSearch{ctx: ctx, network: owareNetwork(), table: table}
	s.line.positions = make([]pits, 0, len(game.Moves())+deepest+1)
	now := game.Position()
	p = pack(now)
	for _, move := range game.Moves() {
		if earlier := pack(move.Before); earlier.seeds() == p.seeds() {
			s.line.push(earlier)
		}
	}
	return s, p, now.Margin(now.Turn())
}

// lookAheadInOware scores each legal house, in parts of a seed.
func lookAheadInOware(game engine.Game, depth, certainty int) []Choice {
	table := smallOwareTables.Get().(*owareTable)
	defer smallOwareTables.Put(table)
	clear(*table)
	s, p, lead := newOwareSearch(context.Background(), game, *table)
	s.budget, s.certainty = owareEstimateNodes, certainty
	return s.eachMove(p, lead, depth)
}

// estimateOware rounds each house's value to a margin that the game could end with.
func estimateOware(game engine.Game) []Choice {
	p := game.Position()
	lead, seeds := p.Margin(p.Turn()), pack(p).seeds()
	choices := lookAheadInOware(game, deepest, 0)
	for i := range choices {
		share := (choices[i].Value + (seeds+1-lead)*owareSeed) / (2 * owareSeed)
		choices[i].Value = lead + 2*min(max(share, 0), seeds) - seeds
	}
	return choices
}

// sureWin is the certainty of an opponent's search.
const sureWin = 16 * owareSeed

// chooseInOware is Level.Choose, with the game's history.
func (l Level) chooseInOware(game engine.Game, random *rand.Rand) int {
	switch {
	case l == greedy:
		return l.chooseAtAGlance(game.Rules(), game.Position(), random)
	case l <= Gentle:
		// Most moves capture nothing, so to lose it must also see what it leaves open.
		choices := lookAheadInOware(game, 1, sureWin)
		random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
		return slices.MinFunc(choices[:min(2, len(choices))], func(a, b Choice) int { return a.Value - b.Value }).Pit
	}
	depth, limited := owareDepths[l]
	if !limited {
		depth = deepest
	}
	return anyNearlyBest(lookAheadInOware(game, depth, sureWin), owareSeed/4, random)
}

// owareTables are what a Solver keeps between the moves of its top opponent.
type owareTables struct {
	table owareTable
	// endgame is nil in a solver with too little memory to spare.
	endgame *owareEndgame
}

func (s *Solver) prepareOware() {
	s.started.Do(s.prepare)
	tableBytes := min(owareTableBytes, s.options.Memory/16)
	s.oware.table = make(owareTable, max(tableBytes/8, 1))
	adviseHugePages(s.oware.table)
	if s.spare.Add(-int64(tableBytes)) >= int64(owareEndgameBytes) {
		s.spare.Add(-int64(owareEndgameBytes))
		s.oware.endgame = &owareEndgame{}
	}
}

// bestInOware searches until the context ends, or it has used a budget of nodes that is not 0.
func (s *Solver) bestInOware(ctx context.Context, game engine.Game, budget int, random *rand.Rand) int {
	if legal := game.Rules().Legal(game.Position()); len(legal) == 1 {
		return legal[0]
	}
	if len(game.Moves()) < variedMoves && game.Rewind(0).Position() == game.Rules().Start() {
		return Perfect.chooseInOware(game, random)
	}
	s.owareStarted.Do(s.prepareOware)
	search, p, lead := newOwareSearch(ctx, game, s.oware.table)
	search.budget, search.certainty = budget, sureWin
	if e := s.oware.endgame; e != nil && p.seeds() < growEndgameBelow {
		e.grow(effortInTime(ctx))
	}
	if e := s.oware.endgame; e != nil && e.seeds.Load() > 0 {
		search.endgame, search.endgameSeeds = e.gains, int(e.seeds.Load())
	}
	best := search.bestMove(p, lead, deepest)
	s.nodes.Add(int64(search.nodes))
	return best.Pit
}

// effortInTime keeps the endgame table's work to about a quarter of a short time to think.
func effortInTime(ctx context.Context) int {
	const positionsAMillisecond = 3_000
	deadline, limited := ctx.Deadline()
	if !limited {
		return endgameEffort
	}
	return min(endgameEffort, positionsAMillisecond*int(time.Until(deadline).Milliseconds()))
}
