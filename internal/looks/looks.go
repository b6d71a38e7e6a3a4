// Package looks lists the kinds of seeds and boards that stars unlock. static/css/3-looks.css draws them.
package looks

import "slices"

// Kind is what a look changes.
type Kind string

// The kinds of look.
const (
	Seeds Kind = "seeds"
	Board Kind = "board"
)

// Look is one thing to choose. Its name is stored, so it never changes.
type Look struct {
	Name  string
	Kind  Kind
	Stars int
}

// All lists the looks, in the order that they unlock. The first of each kind is everyone's.
var All = []Look{
	{"glass", Seeds, 0}, {"wood", Board, 0},
	{"stripes", Seeds, 1}, {"sea", Board, 4},
	{"ladybirds", Seeds, 7}, {"meadow", Board, 10},
	{"faces", Seeds, 14}, {"berry", Board, 18},
	{"beach-balls", Seeds, 24}, {"night", Board, 30},
	{"gems", Seeds, 40}, {"gold", Board, 50},
}

// Named finds a look.
func Named(name string) (Look, bool) {
	i := slices.IndexFunc(All, func(l Look) bool { return l.Name == name })
	if i < 0 {
		return Look{}, false
	}
	return All[i], true
}

// OfKind lists the looks of one kind.
func OfKind(kind Kind) []Look {
	return slices.DeleteFunc(slices.Clone(All), func(l Look) bool { return l.Kind != kind })
}

// UnlockedBetween returns the last look that some stars unlock and fewer do not.
func UnlockedBetween(fewer, stars int) (Look, bool) {
	for _, look := range slices.Backward(All) {
		if fewer < look.Stars && look.Stars <= stars {
			return look, true
		}
	}
	return Look{}, false
}
