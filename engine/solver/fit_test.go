package solver

import (
	"math"
	"math/rand/v2"
)

// floatNetwork is a network while it is being fitted. An output of 1 is a priority of priorityScale.
type floatNetwork [features][featureValues][hiddenUnits]float32

const priorityScale = 128

// fitting is stochastic gradient descent, with a step for each weight that shrinks as Adagrad's does.
type fitting struct {
	weights, squares [2]floatNetwork
}

func netOf(m sampleMove) int {
	if m.Again {
		return 1
	}
	return 0
}

func newFitting(random *rand.Rand) *fitting {
	f := &fitting{}
	for net := range f.weights {
		for i := range features {
			for unit := range hiddenUnits {
				// Neighbouring values start alike, so that rare ones begin near what they will need.
				weight := random.NormFloat64() * 0.05
				for value := range featureValues {
					f.weights[net][i][value][unit] = float32(weight)
					f.squares[net][i][value][unit] = 0.1
					weight += random.NormFloat64() * 0.05 / float64(1+value)
				}
			}
		}
	}
	return f
}

func signOf(unit int) float32 {
	if unit < hiddenUnits/2 {
		return 1
	}
	return -1
}

func (n *floatNetwork) output(f moveFeatures) (output float64, hidden [hiddenUnits]float32) {
	for i, value := range f {
		for unit, weight := range &n[i][value] {
			hidden[unit] += weight
		}
	}
	for unit, sum := range hidden {
		output += float64(signOf(unit) * max(sum, 0))
	}
	return output, hidden
}

func (f *fitting) score(m sampleMove) (score float64, hidden [hiddenUnits]float32) {
	output, hidden := f.weights[netOf(m)].output(m.Features)
	return float64(m.Priority)/priorityScale + output, hidden
}

// costs returns the logarithm of the work if each move is tried first. After one that fails, another must be proved.
func (s sample) costs() (costs []float64) {
	var nodes, reaching float64
	for _, m := range s {
		if m.Reaches {
			nodes += float64(m.Nodes)
			reaching++
		}
	}
	for _, m := range s {
		work := float64(m.Nodes) + 1
		if !m.Reaches {
			work += nodes / reaching
		}
		costs = append(costs, math.Log(work))
	}
	return costs
}

func softmax(scores []float64, sharpness float64) (shares []float64) {
	total := 0.0
	for _, score := range scores {
		share := math.Exp(sharpness * (score - scores[0]))
		shares, total = append(shares, share), total+share
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}

const (
	// costSharpness is how strongly the wanted order favours the cheapest move.
	costSharpness = 2
	// costWeight is the part of a step that goes straight down the expected cost.
	costWeight = 3
)

// learn moves the network's liking for each move towards how cheap it was.
func (f *fitting) learn(s sample, rate float32) {
	scores, hidden := make([]float64, len(s)), make([][hiddenUnits]float32, len(s))
	for i, m := range s {
		scores[i], hidden[i] = f.score(m)
	}
	costs := s.costs()
	liked, wanted := softmax(scores, 1), softmax(costs, -costSharpness)
	mean := 0.0
	for i := range s {
		mean += liked[i] * costs[i]
	}
	for i, m := range s {
		slope := float32(liked[i] - wanted[i] + costWeight*liked[i]*(costs[i]-mean))
		for unit, sum := range hidden[i] {
			if sum <= 0 {
				continue
			}
			for k, value := range m.Features {
				square := &f.squares[netOf(m)][k][value][unit]
				*square += slope * slope
				f.weights[netOf(m)][k][value][unit] -= rate * signOf(unit) * slope / float32(math.Sqrt(float64(*square)))
			}
		}
	}
}

// rounded packs the weights as a search reads them.
func (n *floatNetwork) rounded() (packed network) {
	for i := range features {
		for value := range featureValues {
			for unit, weight := range n[i][value] {
				whole := int64(math.Round(float64(weight) * priorityScale * weightParts))
				packed[i][value][unit/unitsAWord] += uint64(whole << (16 * (unit % unitsAWord)))
			}
		}
	}
	return packed
}

func fit(samples []sample, random *rand.Rand) networks {
	const passes, rate = 4, 0.03
	f := newFitting(random)
	for range passes {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for _, s := range samples {
			f.learn(s, rate)
		}
	}
	return networks{f.weights[0].rounded(), f.weights[1].rounded()}
}
