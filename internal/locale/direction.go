package locale

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/bidi"
)

// These marks do in plain text what <bdi> and <bdo> do in HTML, and so also work in titles, labels and spreadsheets.
const (
	isolateStart = "\u2068"
	isolateEnd   = "\u2069"
	// Eastern digits with signs between them run from the right unless they are overridden.
	leftToRightStart = "\u2066\u202d"
	leftToRightEnd   = "\u202c\u2069"
)

// IsRightToLeft reports whether the language with a tag is written from the right.
func IsRightToLeft(tag string) bool {
	script, _ := language.Make(tag).Script()
	return slices.Contains([]string{"Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}, script.String())
}

// RightToLeft reports whether the printer's language is written from the right.
func (p Printer) RightToLeft() bool { return p.rightToLeft }

// Isolate marks a text off, so that it takes its own direction and cannot reorder what is around it.
func Isolate(text string) string { return isolateStart + text + isolateEnd }

// numericName is a class such as 1-2 or 1-2 (2026), or a year such as 2027-28.
// After a word that runs from the right, its numbers would change places.
var numericName = regexp.MustCompile(`^[\d/.]+(?:[ ()-]+[\d/.]+)+\)?$`)

// apart isolates a text if any of it runs against the printer's language, leaving aside the parts that are
// isolated already. If a direction mark in it could reach the text around it, it loses all such marks.
func (p Printer) apart(text string) string {
	depth, against := 0, false
	for _, r := range text {
		switch {
		case r >= '\u2066' && r <= '\u2068':
			depth++
		case r == '\u2069' && depth > 0:
			depth--
		case depth > 0:
		case r == '\u2069' || r >= '\u202a' && r <= '\u202e':
			return p.apart(WithoutDirectionMarks(text))
		default:
			against = against || p.runsAgainst(r)
		}
	}
	switch {
	case depth > 0:
		return p.apart(WithoutDirectionMarks(text))
	case against, p.rightToLeft && numericName.MatchString(text):
		return Isolate(text)
	}
	return text
}

func (p Printer) runsAgainst(r rune) bool {
	if r <= unicode.MaxASCII {
		return p.rightToLeft && unicode.IsLetter(r)
	}
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	if p.rightToLeft {
		return class == bidi.L
	}
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}

const (
	operand = `(?:\p{Nd}+|[?؟□…])`
	sign    = `[-+−×÷x*=<>]`
	// code is a command's option, a maths standard or a date to type. Each would be drawn in pieces among words that run from the right.
	code = `--[a-z][a-z-]*(?: :\d+| [A-Z]+)?|\b\d\.[A-Z]+\.[A-Z]\.\d+|\d{4}-\d\d-\d\d`
)

var (
	sumOrSignedNumber = regexp.MustCompile(operand + `(?:(?: ` + sign + ` |` + sign + `)` + operand + `)+|\B[-+−]\p{Nd}+`)
	// rangeOrID is numbers that only hyphens or letters join, as in 5-7.
	rangeOrID = regexp.MustCompile(`^\p{Nd}+(?:[-x*]\p{Nd}+)+$`)
	codes     = regexp.MustCompile(code)
)

// keepSumsInOrder has 3 + 4 = 7, 5-3=2 and +2 read from the left in any language.
func (p Printer) keepSumsInOrder(text string) string {
	if !p.rightToLeft || !strings.ContainsAny(text, "-+−×÷x*=<>") {
		return text
	}
	return sumOrSignedNumber.ReplaceAllStringFunc(text, func(found string) string {
		if rangeOrID.MatchString(found) {
			return found
		}
		return leftToRightStart + found + leftToRightEnd
	})
}

func (p Printer) keepCodesInOrder(words string) string {
	if !p.rightToLeft {
		return words
	}
	return codes.ReplaceAllString(words, leftToRightStart+"${0}"+leftToRightEnd)
}

const digitGroup = `(?:\(\+?\p{Nd}+\)|\+?\p{Nd}+)`

var phoneNumber = regexp.MustCompile(`(^|[\s:،(])(` + digitGroup + `(?:[ .-]?` + digitGroup + `)*)`)

// KeepPhoneNumbersInOrder is for what a user typed. Among words that run from the right, a number's groups would too.
func KeepPhoneNumbersInOrder(typed string) string {
	if !strings.ContainsFunc(typed, For(English).runsAgainst) {
		return typed
	}
	return phoneNumber.ReplaceAllString(typed, "${1}"+leftToRightStart+"${2}"+leftToRightEnd)
}
