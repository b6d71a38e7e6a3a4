package classroom

import (
	"crypto/rand"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"mancala/internal/locale"
)

// codeLetters has no two characters that look alike, in print or in a child's hand.
const codeLetters = "ACDEFHJKMNPQRTWXY3479"

// A long code, on a card or for a transfer, is past guessing.
const (
	ClassCodeLength = 6
	longCodeLength  = 12
)

// PicturesToTap is how many pictures a pupil has, in order and all different.
const PicturesToTap = 3

// Pictures are stored by name, and drawn from static/pictures/secrets.svg.
var Pictures = []string{"apple", "ball", "boat", "car", "fish", "flower", "house", "sun", "tree"}

// An avatar is an animal and a tint, such as "cat-3".
var animals = []string{"bear", "cat", "rabbit", "frog", "panda", "pig", "lion", "mouse", "dog", "elephant", "monkey", "penguin"}

const tints = 5

// AvatarsOffered is how many avatars it takes to see each animal once.
const AvatarsOffered = 12

// Avatar returns the nth of the avatars, which change animal and tint at every step.
func Avatar(n int) string { return animals[n%len(animals)] + "-" + string(rune('0'+n%tints)) }

func secretly(below int) int {
	n, _ := rand.Int(rand.Reader, big.NewInt(int64(below))) // the system's reader never fails
	return int(n.Int64())
}

func newCode(length int) string {
	code := make([]byte, length)
	for i := range code {
		code[i] = codeLetters[secretly(len(codeLetters))]
	}
	return string(code)
}

func newPictures() string {
	left, picked := slices.Clone(Pictures), make([]string, PicturesToTap)
	for i := range picked {
		at := secretly(len(left))
		picked[i], left = left[at], append(left[:at:at], left[at+1:]...)
	}
	return strings.Join(picked, " ")
}

// Code reads a code as it was typed or pasted: in any case, with spaces or hyphens, or at the end of a link.
func Code(typed string) string {
	typed = strings.TrimRight(locale.WesternDigits(typed), "/ ")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, typed[strings.LastIndex(typed, "/")+1:])
}

// Grouped spaces a long code out for reading.
func Grouped(code string) string {
	var groups []string
	for group := range slices.Chunk([]byte(code), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}
