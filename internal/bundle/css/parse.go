// Package css rewrites what esbuild leaves in a stylesheet and old browsers cannot read.
// It reads only esbuild's minified output, which is well formed and has no comments or nested selectors.
package css

import "strings"

// Rule is a style rule or an at-rule. It holds either declarations or other rules.
type Rule struct {
	// Prelude is the selectors, or the at-keyword and its condition.
	Prelude      string
	Declarations []Declaration
	Rules        []Rule
}

// Declaration is a property and its value, with any "!important".
type Declaration struct{ Property, Value string }

// Parse reads a list of rules.
func Parse(text string) []Rule {
	var rules []Rule
	for {
		open := find(text, '{')
		if open < 0 {
			return rules
		}
		inside, rest := cutBracketed(text[open:])
		rule := Rule{Prelude: strings.TrimSpace(text[:open]), Rules: Parse(inside)}
		if len(rule.Rules) == 0 {
			rule.Declarations = parseDeclarations(inside)
		}
		rules = append(rules, rule)
		text = rest
	}
}

func parseDeclarations(text string) []Declaration {
	var declarations []Declaration
	for _, declaration := range split(text, ';') {
		property, value, found := strings.Cut(declaration, ":")
		if found {
			declarations = append(declarations, Declaration{property, strings.TrimSpace(value)})
		}
	}
	return declarations
}

// Print is the reverse of Parse.
func Print(rules []Rule) string {
	var text strings.Builder
	for _, rule := range rules {
		var declarations []string
		for _, d := range rule.Declarations {
			declarations = append(declarations, d.Property+":"+d.Value)
		}
		text.WriteString(rule.Prelude + "{" + strings.Join(declarations, ";") + Print(rule.Rules) + "}")
	}
	return text.String()
}

// find returns the index of the first wanted byte that is outside all brackets and strings, or -1.
func find(text string, wanted byte) int {
	depth := 0
	var quote byte
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == wanted && depth == 0:
			return i
		case c == '"' || c == '\'':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		}
	}
	return -1
}

// split cuts at each separator that is outside all brackets and strings.
func split(text string, separator byte) []string {
	at := find(text, separator)
	if at < 0 {
		return []string{strings.TrimSpace(text)}
	}
	return append([]string{strings.TrimSpace(text[:at])}, split(text[at+1:], separator)...)
}

// cutBracketed takes text that starts with a bracket, and returns what the pair holds and what follows it.
func cutBracketed(text string) (inside, rest string) {
	closer := map[byte]byte{'(': ')', '{': '}'}[text[0]]
	end := 1 + find(text[1:], closer)
	return text[1:end], text[end+1:]
}
