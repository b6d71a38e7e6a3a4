package views

import (
	"context"
	"slices"

	"mancala/internal/play"
	"mancala/tutorial"
)

// taskSection is some tasks under one heading, on the forms that assign them.
type taskSection struct {
	title string
	tasks []play.Task
	// otherGame is true outside the main games.
	otherGame bool
}

// taskSections sorts every task that is ticked under a heading: the main games' first, then the others'.
func taskSections(ctx context.Context, course *tutorial.Course) (sections []taskSection) {
	left := play.Tasks(course)
	// Each task goes under the first heading that it belongs to.
	add := func(title string, otherGame bool, belongs func(play.Task) bool) {
		section := taskSection{title: title, otherGame: otherGame}
		for _, task := range left {
			if belongs(task) {
				section.tasks = append(section.tasks, task)
			}
		}
		left = slices.DeleteFunc(left, belongs)
		sections = append(sections, section)
	}
	addLessons := func(tracks []track, otherGame bool) {
		for _, k := range tracks {
			add(k.title(ctx), otherGame, func(task play.Task) bool { return slices.Contains(k.lessons, task.Lesson) })
		}
	}
	addPuzzles := func(tracks []track, otherGame bool) {
		for _, k := range basicsOf(tracks) {
			add(puzzlesTitle(ctx, k.rules), otherGame, func(task play.Task) bool { return task.Skill != nil && task.Skill.Rules == k.rules })
		}
	}
	mainTracks, otherTracks := splitTracks(course)
	addLessons(mainTracks, false)
	add(t(ctx, "set.check-up"), false, func(task play.Task) bool { return task.Set() == play.CheckUp })
	add(t(ctx, "number.puzzles"), false, play.Task.IsAboutNumbers)
	addPuzzles(mainTracks, false)
	addLessons(otherTracks, true)
	addPuzzles(otherTracks, true)
	return sections
}
