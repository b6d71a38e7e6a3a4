package locale

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"mancala/internal/memo"
)

const (
	// wordPrefix starts the key of a word that any sentence may use: "word.seed" is {{.seed}}.
	wordPrefix = "word."
	// countPrefix starts the key of a noun that agrees with a number: {{.mine seeds}} is "count.seeds" for the number mine.
	countPrefix = "count."
)

var placeholder = regexp.MustCompile(`{{\.([\w-]+)(?: ([\w.-]+))?}}`)

// sentence is one plural form of a message, in one wording.
type sentence struct {
	*wording
	key, form string
}

// piece is some words and then, if it names one, an argument.
type piece struct{ words, argument, noun string }

// Cutting a sentence up costs many times what finding the result does.
var sentences = memo.Table[sentence, []piece]{Most: 16384}

// message finds a message in the wording's own language, or else returns nil.
func (w *wording) message(key string) Message {
	catalog := w.library.catalogs[w.language]
	inGame := key + "@" + w.game
	if own := catalog[inGame]; own != nil {
		return own
	}
	// Where English words it differently for this game, the general sentence may be untrue of it.
	if w.library.catalogs[English][inGame] != nil && !strings.HasPrefix(key, wordPrefix) {
		return nil
	}
	return catalog[key]
}

// word returns what a placeholder stands for, or "" if it is an argument.
func (w *wording) word(name string) string {
	return cmp.Or(w.message(wordPrefix + name)[Other], Printer{w}.inEnglish().message(wordPrefix + name)[Other])
}

// pieces cuts the sentence up at its arguments, with the game's words filled in. It is nil if the language lacks the message.
func (s sentence) pieces() []piece {
	message := s.message(s.key)
	if message == nil {
		return nil
	}
	text := placeholder.ReplaceAllStringFunc(cmp.Or(message[s.form], message[Other]), func(found string) string {
		return cmp.Or(s.word(placeholder.FindStringSubmatch(found)[1]), found)
	})
	var pieces []piece
	for _, words := range placeholder.Split(text, -1) {
		pieces = append(pieces, piece{words: Printer{s.wording}.typeset(words)})
	}
	for i, found := range placeholder.FindAllStringSubmatch(text, -1) {
		pieces[i].argument, pieces[i].noun = found[1], found[2]
	}
	return pieces
}

func (p Printer) fill(pieces []piece, args []any) string {
	if len(pieces) == 1 {
		return pieces[0].words
	}
	text := make([]byte, 0, 128)
	previous := ""
	for _, piece := range pieces {
		value := p.argument(piece, args)
		words := piece.words
		if endsInFullStop(previous) {
			// The stop after an initial also ends the sentence.
			words = strings.TrimPrefix(words, ".")
		}
		if p.french {
			words = elide(words, value)
		}
		text = append(text, words...)
		text = append(text, value...)
		previous = value
	}
	return string(text)
}

func endsInFullStop(value string) bool {
	return strings.HasSuffix(strings.TrimRight(value, isolateEnd), ".")
}

func (p Printer) argument(of piece, args []any) string {
	if of.argument == "" {
		return ""
	}
	value := valueOf(of.argument, args)
	if value == nil {
		return Missing + of.argument
	}
	if of.noun != "" {
		return p.T(countPrefix+of.noun, "n", value)
	}
	text := fmt.Sprint(value)
	if p.rightToLeft && onlyNumbers.MatchString(text) {
		return p.Digits(strings.ReplaceAll(text, ", ", cmp.Or(p.message("format.comma")[Other], ", ")))
	}
	return p.apart(text)
}

func valueOf(name string, args []any) any {
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] == name {
			return args[i+1]
		}
	}
	return nil
}

// typeset gives a translator's words the spaces, digits and order that the printer's readers use.
func (p Printer) typeset(words string) string {
	if p.french {
		words = frenchSpaces.Replace(words)
	}
	return p.keepCodesInOrder(p.Digits(words))
}
