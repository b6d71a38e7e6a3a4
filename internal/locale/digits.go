package locale

import (
	"regexp"
	"strconv"
	"strings"
)

const (
	easternZero = '٠'
	// persianZero starts the digits that some keyboards in Arabic script type instead.
	persianZero = '۰'
)

var (
	// onlyNumbers matches an argument that is a number, a list of them or a sum, and so not a name, code or address.
	onlyNumbers = regexp.MustCompile(`^[-+−]?\d[\d\s+−×÷=,،?%]*$`)
	// numberOrCode keeps a code whole, and digits with any Latin letters that they touch, as in A4.
	numberOrCode = regexp.MustCompile(code + `|[A-Za-z][A-Za-z\d-]*|\d+[A-Za-z]*`)
)

// WithEasternDigits returns a printer that writes numbers as ١٢٣. A language that runs from the left keeps its own.
func (p Printer) WithEasternDigits() Printer {
	return p.library.printer(wordingKey{p.language, p.game, p.rightToLeft})
}

// EasternDigits reports whether the printer writes numbers as ١٢٣.
func (p Printer) EasternDigits() bool { return p.easternDigits }

// Number writes a whole number in the printer's digits.
func (p Printer) Number(n int) string { return p.Digits(strconv.Itoa(n)) }

// Digits rewrites the numbers in a text in the printer's digits.
func (p Printer) Digits(text string) string {
	if !p.easternDigits {
		return text
	}
	return numberOrCode.ReplaceAllStringFunc(text, func(found string) string {
		if strings.Trim(found, "0123456789") != "" {
			return found
		}
		return strings.Map(func(digit rune) rune { return digit - '0' + easternZero }, found)
	})
}

// WesternDigits rewrites typed digits of either kind as 0 to 9.
func WesternDigits(text string) string {
	return strings.Map(func(r rune) rune {
		for _, zero := range []rune{easternZero, persianZero} {
			if r >= zero && r <= zero+9 {
				return r - zero + '0'
			}
		}
		return r
	}, text)
}
