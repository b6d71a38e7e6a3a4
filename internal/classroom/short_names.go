package classroom

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"mancala/db"
	"mancala/internal/roster"
)

// shortNumber is the 10 of "Pupil 10" or the 3B of "Ana 3B". A longer one could be a school id.
var shortNumber = regexp.MustCompile(`^[#(]?\pL?\p{Nd}{1,3}\pL?[).]?$`)

// initialled cuts every word but the first to its initial, and leaves a number as it was typed.
func initialled(name string) string {
	words := wordsOfName(name)
	if len(words) == 0 {
		return ""
	}
	short := words[0]
	for _, word := range words[1:] {
		if shortNumber.MatchString(word) {
			short += " " + word
		} else if initial := initialOf(word); initial != "" {
			short += " " + initial + "."
		}
	}
	return short
}

// These Arabic words are half of a name, as in عبد الله and نور الدين. They are folded.
var (
	firstHalves  = []string{"عبد", "ابو", "ام"}
	secondHalves = []string{"الله", "الدين", "الرحمن", "الاسلام", "الهدي", "الزهراء"}
)

func isArabic(r rune) bool { return r >= 0x600 && r <= 0x6ff }

// wordsOfName splits a name at its spaces, but for those inside one Arabic name.
func wordsOfName(name string) (words []string) {
	if !strings.ContainsFunc(name, isArabic) {
		return strings.Fields(name)
	}
	previous := ""
	for word := range strings.FieldsSeq(name) {
		folded := roster.FoldLoosely(word)
		if previous != "" && (slices.Contains(firstHalves, previous) || slices.Contains(secondHalves, folded)) {
			words[len(words)-1] += " " + word
		} else {
			words = append(words, word)
		}
		previous = folded
	}
	return words
}

// article is the ال that starts most Arabic family names, and so would give them all one initial.
var article = regexp.MustCompile(`^[اٱ]\pM*ل[\pMـ]*(\pL\pM*\pL)`)

// initialOf returns a word's first letter, whole with its marks, or "" if it has none.
func initialOf(word string) string {
	start := strings.IndexFunc(word, unicode.IsLetter)
	if start < 0 {
		return ""
	}
	word = word[start:]
	if found := article.FindStringSubmatchIndex(word); found != nil {
		word = word[found[2]:]
	}
	initial, _, _, _ := uniseg.FirstGraphemeClusterInString(word, -1)
	return strings.ToUpper(initial)
}

// NumberNamesakes tells apart any pupils of a class who have one short name. Earlier releases took the
// initial from ال, so أحمد العلي and أحمد عمر were stored with no number between them.
func (s *School) NumberNamesakes(ctx context.Context) error {
	classIDs, err := s.DB.ClassesWithNamesContaining(ctx, "ل")
	if err != nil {
		return err
	}
	for _, id := range classIDs {
		class, err := s.DB.Pupils(ctx, id)
		if err != nil {
			return err
		}
		if len(renumbered(class)) == 0 {
			continue
		}
		err = s.DB.ChangePupils(ctx, id, func(class []db.Pupil) ([]db.Pupil, error) { return renumbered(class), nil })
		if err != nil {
			return err
		}
	}
	return nil
}

// renumbered gives a free number to each pupil whose short name an earlier one has, and returns only those.
func renumbered(class []db.Pupil) (changed []db.Pupil) {
	r := registerOf(nil)
	for _, p := range class {
		if r.names[roster.Fold(ShortName(p))] {
			changed = append(changed, p)
		} else {
			r.add(p)
		}
	}
	for i, p := range changed {
		changed[i], _ = r.admit(p) // the class is no larger than it was
	}
	return changed
}
