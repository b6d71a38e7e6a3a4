package engine

import (
	"strconv"
	"strings"
)

// String returns the counts in sowing order, separated by commas.
func (b Board) String() string {
	counts := make([]string, Cells)
	for c, n := range b {
		counts[c] = strconv.Itoa(n)
	}
	return strings.Join(counts, ",")
}

// String returns the position's notation, such as "3,3,3,3,3,3,0,3,3,3,3,3,3,0:S".
func (p Position) String() string { return p.board.String() + ":" + p.turn.String() }

// ParsePosition is Kalah.ParsePosition, which suits every game that ends when a row is empty.
func ParsePosition(text string) (Position, error) { return Kalah.ParsePosition(text) }

// ParsePosition reads the notation that String writes. Spaces round its parts
// and the case of its letter do not matter.
func (r Rules) ParsePosition(text string) (Position, error) {
	counts, letter, _ := strings.Cut(text, ":")
	if n := strings.Count(counts, ",") + 1; n != Cells {
		return Position{}, refuse(WrongCellCount, n, "a position has %d counts separated by commas, not %d", Cells, n)
	}
	var board Board
	for c, count := range strings.Split(counts, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(count))
		if err != nil {
			return Position{}, refuse(NotACount, c+1, "count %d of the position is not a number from 0 to %d", c+1, MaxSeeds)
		}
		board[c] = n
	}
	for turn := range Nobody + 1 {
		if strings.ToUpper(strings.TrimSpace(letter)) == turn.String() {
			return r.NewPosition(board, turn)
		}
	}
	return Position{}, refuse(NoSideToMove, nil, "a position ends with :S or :N for who moves, or :- once the game is over")
}

// String returns the game's name and then its house rules, if any, such as
// "marble,seeds=4,relay=on,capture=both".
func (r Rules) String() string {
	base, _ := namedGame(r.name)
	text := r.name
	for _, rule := range houseRules {
		if value := rule.ValueIn(r); value != rule.ValueIn(base) {
			text += "," + rule.Name + "=" + value
		}
	}
	return text
}

// ParseRules reads the notation that String writes, in any letter case.
func ParseRules(text string) (Rules, error) {
	parts := strings.Split(strings.ToLower(strings.ReplaceAll(text, " ", "")), ",")
	rules, err := namedGame(parts[0])
	for _, choice := range parts[1:] {
		if err != nil {
			break
		}
		rules, err = rules.withHouseRule(choice)
	}
	return rules, err
}

func namedGame(name string) (Rules, error) {
	var names []string
	for _, game := range Games() {
		if game.name == name {
			return game, nil
		}
		names = append(names, game.name)
	}
	return Rules{}, refuse(UnknownGame, name, "unknown rules %.40q: choose from %s", name, strings.Join(names, ", "))
}
