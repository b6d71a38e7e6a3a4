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
			for _, physical := range withPhysicalInsets(rule) {
				lowered = append(lowered, lowerStyleRule(physical)...)
			}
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

var (
	twoSided   = regexp.MustCompile(`^((margin|padding)-(block|inline)|inset-inline)$`)
	alignment  = regexp.MustCompile(`^((align|place)-(content|items|self)|justify-content)$`)
	startOrEnd = regexp.MustCompile(`(^| )(start|end)\b`)
)

func lowerDeclarations(declarations []Declaration) []Declaration {
	var lowered []Declaration
	for _, d := range declarations {
		d.Value = withSinglePositions(withoutClamp(d.Value))
		switch {
		case twoSided.MatchString(d.Property):
			lowered = append(lowered, eachSide(d, d.Property+"-start", d.Property+"-end")...)
		case d.Property == "inset":
			lowered = append(lowered, eachSide(d, "top", "right", "bottom", "left")...)
		case alignment.MatchString(d.Property) && startOrEnd.MatchString(d.Value):
			// An old flex box knows only flex-start and flex-end, which a grid reads as start and end.
			lowered = append(lowered, Declaration{d.Property, startOrEnd.ReplaceAllString(d.Value, "${1}flex-$2")}, d)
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

// eachSide spells out a shorthand such as padding-inline, which is years newer than its parts.
func eachSide(d Declaration, sides ...string) []Declaration {
	value, isImportant := strings.CutSuffix(d.Value, "!important")
	priority := ""
	if isImportant {
		priority = "!important"
	}
	values := split(value, ' ')
	var declarations []Declaration
	for i, side := range sides {
		// A side with no value takes that of the opposite side, or else the first.
		if i == len(values) {
			values = append(values, values[max(0, i-2)])
		}
		declarations = append(declarations, Declaration{side, values[i] + priority})
	}
	return declarations
}
