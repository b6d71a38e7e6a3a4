package locale

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// Name makes a name safe to put beside other text, in a page, a title or a label: if any of it
// runs against the printer's language it is isolated. T does this to its arguments.
func (p Printer) Name(name string) string { return p.apart(name) }

// Names lists some names in the order that the printer's language reads.
func (p Printer) Names(names []string) string {
	listed := make([]string, len(names))
	for i, name := range names {
		listed[i] = p.Name(name)
	}
	return strings.Join(listed, p.Comma())
}

// Comma goes between the items of a list.
func (p Printer) Comma() string {
	if script, _ := p.tag.Script(); script.String() == "Arab" {
		return "، "
	}
	return ", "
}

// Divided joins details or titles, which may have commas of their own. It leaves out empty ones.
func (p Printer) Divided(parts ...string) string {
	kept := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	return strings.Join(kept, " "+p.T("format.divider")+" ")
}

// WithoutDirectionMarks is for a spreadsheet, which would show them as boxes.
func WithoutDirectionMarks(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
}

// StartsFromTheRight reports whether a text's first letter is of a script that runs from the right.
func StartsFromTheRight(text string) bool {
	for _, r := range text {
		properties, _ := bidi.LookupRune(r)
		if class := properties.Class(); class == bidi.L || class == bidi.R || class == bidi.AL {
			return class != bidi.L
		}
	}
	return false
}
