package classroom

import (
	"slices"

	"mancala/db"
	"mancala/internal/mastery"
	"mancala/tutorial"
)

const (
	// mostBands is how many groups a check-up suggests, and smallestSuggestion how few pupils are worth one.
	mostBands          = 3
	smallestSuggestion = 2
)

// SuggestedGroup is some pupils who keep making one mistake or, with no Mistake, who scored alike in their latest check of a Kind.
type SuggestedGroup struct {
	Pupils  []db.Pupil
	Mistake tutorial.Mistake
	Kind    mastery.CheckKind
	// Lowest and Highest are their scores, out of Most.
	Lowest, Highest, Most int
	// Gap is the first skill that more than half of them did not show, or nil.
	Gap *tutorial.Skill
}

// SuggestedGroups reads a SkillsReport. It leaves out any group that the class has already.
func (r Report) SuggestedGroups() []SuggestedGroup {
	var suggested []SuggestedGroup
	for _, trouble := range r.Troubles {
		if len(trouble.Believers) >= smallestSuggestion {
			suggested = append(suggested, SuggestedGroup{Pupils: trouble.Believers, Mistake: trouble.Mistake})
		}
	}
	for _, kind := range mastery.CheckKinds() {
		for _, band := range bands(r.latestScores(kind)) {
			suggested = append(suggested, suggestionFor(band))
		}
	}
	return slices.DeleteFunc(suggested, func(s SuggestedGroup) bool { return slices.ContainsFunc(r.groups, s.isSameAs) })
}

func (s SuggestedGroup) isSameAs(group db.Group) bool {
	return len(group.Members) == len(s.Pupils) && !slices.ContainsFunc(s.Pupils, func(p db.Pupil) bool { return !group.Has(p.ID) })
}

type scoredPupil struct {
	db.Pupil
	checkUp mastery.CheckUp
	score   int
	// row is the pupil's place in the report, which is by name.
	row int
}

// latestScores lists the pupils who have finished a kind of check, the lowest score first.
func (r Report) latestScores(kind mastery.CheckKind) (scored []scoredPupil) {
	for i, row := range r.Rows {
		finished := row.Journey.Skills.FinishedOf(kind)
		if len(finished) == 0 {
			continue
		}
		latest := finished[len(finished)-1]
		score, _ := latest.Score()
		scored = append(scored, scoredPupil{row.Pupil, latest, score, i})
	}
	slices.SortStableFunc(scored, func(a, b scoredPupil) int { return a.score - b.score })
	return scored
}

// bands cuts sorted scores into groups of about one size. It never parts equal scores, or leaves
// a pupil alone. If that makes just one group, there is nothing to suggest.
func bands(scored []scoredPupil) (cut [][]scoredPupil) {
	for toMake := min(mostBands, len(scored)/smallestSuggestion); toMake > 1; toMake-- {
		at := bestCut(scored, len(scored)/toMake)
		if at == 0 {
			break
		}
		cut = append(cut, scored[:at])
		scored = scored[at:]
	}
	if len(cut) == 0 {
		return nil
	}
	return append(cut, scored)
}

// bestCut returns the place nearest to a size at which scores can be parted, or 0.
func bestCut(scored []scoredPupil, size int) (best int) {
	distance := func(at int) int { return max(at-size, size-at) }
	for at := smallestSuggestion; at <= len(scored)-smallestSuggestion; at++ {
		if scored[at-1].score != scored[at].score && (best == 0 || distance(at) < distance(best)) {
			best = at
		}
	}
	return best
}

func suggestionFor(band []scoredPupil) SuggestedGroup {
	suggestion := SuggestedGroup{Kind: band[0].checkUp.Kind, Lowest: band[0].score, Highest: band[len(band)-1].score}
	_, suggestion.Most = band[0].checkUp.Score()
	byName := slices.SortedFunc(slices.Values(band), func(a, b scoredPupil) int { return a.row - b.row })
	for _, p := range byName {
		suggestion.Pupils = append(suggestion.Pupils, p.Pupil)
	}
	for _, skill := range band[0].checkUp.Skills() {
		missed := 0
		for _, p := range band {
			if !p.checkUp.Knows(skill) {
				missed++
			}
		}
		if 2*missed > len(band) {
			suggestion.Gap = skill
			break
		}
	}
	return suggestion
}
