package css

import "strings"

// insetSides gives the side that each logical inset stands for, in each direction. They came with iOS 14.5 and Chrome 87.
var insetSides = map[string]map[string]string{
	"ltr": {"inset-inline-start": "left", "inset-inline-end": "right"},
	"rtl": {"inset-inline-start": "right", "inset-inline-end": "left"},
}

// withPhysicalInsets moves a rule's logical insets into a rule for each direction.
// Those follow the page's direction, and not that of a part inside it.
func withPhysicalInsets(rule Rule) []Rule {
	var insets, others []Declaration
	for _, d := range rule.Declarations {
		if insetSides["ltr"][d.Property] != "" {
			insets = append(insets, d)
		} else {
			others = append(others, d)
		}
	}
	if len(insets) == 0 {
		return []Rule{rule}
	}
	var rules []Rule
	if len(others) > 0 {
		rules = append(rules, Rule{Prelude: rule.Prelude, Declarations: others})
	}
	for _, direction := range []string{"ltr", "rtl"} {
		physical := Rule{Prelude: onPagesThatRun(direction, rule.Prelude)}
		for _, d := range insets {
			physical.Declarations = append(physical.Declarations, Declaration{insetSides[direction][d.Property], d.Value})
		}
		rules = append(rules, physical)
	}
	return rules
}

func onPagesThatRun(direction, list string) string {
	selectors := split(list, ',')
	for i, selector := range selectors {
		selectors[i] = "html[dir=" + direction + "] " + selector
	}
	return strings.Join(selectors, ",")
}
