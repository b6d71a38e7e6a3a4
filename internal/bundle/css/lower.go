package css

import (
	"regexp"
	"strings"
)

// Lower returns rules that mean the same to a new browser, and nearly the same to an old one.
func Lower(rules []Rule) []Rule {
	var lowered []Rule
	for _, rule := range rules {
		rule.Declarations = lowerDeclarations(rule.Declarations)
		if !strings.HasPrefix(rule.Prelude, "@") {
			lowered = append(lowered, lowerStyleRule(rule)...)
			continue
		}
		if !strings.HasPrefix(rule.Prelude, "@keyframes") {
			rule.Rules = Lower(rule.Rules)
		}
		lowered = append(lowered, rule)
	}
	return lowered
}

func lowerStyleRule(rule Rule) []Rule {
	var rules []Rule
	fallbacks := mathFallbacks(rule.Declarations)
	for _, selectors := range lowerSelectors(rule.Prelude) {
		rules = append(rules, Rule{Prelude: selectors, Declarations: rule.Declarations})
		// A declaration with var() is never skipped for an earlier one, so only @supports can stand in for it.
		if len(fallbacks) > 0 {
			rules = append(rules, Rule{Prelude: withoutMath, Rules: []Rule{{Prelude: selectors, Declarations: fallbacks}}})
		}
	}
	return rules
}

var twoSided = regexp.MustCompile(`^(margin|padding)-(block|inline)$`)

func lowerDeclarations(declarations []Declaration) []Declaration {
	var lowered []Declaration
	for _, d := range declarations {
		d.Value = withoutClamp(d.Value)
		switch {
		case twoSided.MatchString(d.Property):
			lowered = append(lowered, eachSide(d)...)
		case d == Declaration{"overflow-wrap", "anywhere"}:
			// The standard defines this older spelling to do the same.
			lowered = append(lowered, Declaration{"word-break", "break-word"})
		case d == Declaration{"display", "flow-root"}:
			lowered = append(lowered, Declaration{"display", "block"}, d)
		default:
			lowered = append(lowered, d)
		}
	}
	return lowered
}

// eachSide spells out a shorthand such as padding-inline, which is years newer than its two halves.
func eachSide(d Declaration) []Declaration {
	value, isImportant := strings.CutSuffix(d.Value, "!important")
	priority := ""
	if isImportant {
		priority = "!important"
	}
	sides := split(value, ' ')
	return []Declaration{{d.Property + "-start", sides[0] + priority}, {d.Property + "-end", sides[len(sides)-1] + priority}}
}
