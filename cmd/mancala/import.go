package main

import (
	"errors"
	"os"
	"strings"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/locale"
	"mancala/internal/roster"
)

type importCommand struct {
	databaseFlag
	DryRun           bool    `help:"Print what would be done, and store nothing."`
	NewYear          *string `placeholder:"NAME" help:"Start the year of this name, such as 2027-28: archive the old classes, and move returning pupils. A year is started only once."`
	SameNames        bool    `help:"Where no school id settles it, take a row for the one pupil who has its name."`
	AllowManyMoves   bool    `help:"Store a list that moves most pupils and starts no year."`
	AllowSameClasses bool    `help:"Start a year with a list that has nearly every pupil in the class that they are in now."`
	File             string  `arg:"" help:"CSV, TSV or xlsx with a class column, or a OneRoster CSV zip; - for standard input."`
}

func (i importCommand) Run(c console) (err error) {
	in := classroom.SchoolImport{Answers: classroom.Answers{SameNames: i.SameNames}}
	if i.NewYear != nil {
		in.NewYear, err = classroom.YearName(*i.NewYear)
		if err != nil {
			return err
		}
	}
	store, err := db.OpenBeside(c.ctx, i.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	in.List, err = i.read(c, store.Today())
	if err != nil {
		return err
	}
	school := &classroom.School{DB: store}
	var plan *classroom.SchoolPlan
	if i.DryRun {
		plan, err = school.PreviewSchool(c.ctx, in)
	} else {
		plan, err = school.ImportSchool(db.AsCommand(c.ctx), in, classroom.Allowed{ManyMoves: i.AllowManyMoves, SameClasses: i.AllowSameClasses})
	}
	if err != nil {
		return err
	}
	sayPlan(c, plan)
	switch {
	case i.DryRun:
		c.say("\nThis was a dry run: nothing is saved.")
	case plan.ChangesNothing():
		c.say("\nThere was nothing to change.")
	default:
		c.say("\nSaved.")
	}
	return nil
}

func (i importCommand) read(c console, today string) (*roster.School, error) {
	if i.File == "-" {
		return roster.ReadSchool(c.in, today)
	}
	file, err := os.Open(i.File)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return roster.ReadSchool(file, today)
}

func sayPlan(c console, plan *classroom.SchoolPlan) {
	words := locale.For()
	c.say("%s", strings.Join(plan.Totals(words), ". "))
	for _, warning := range plan.Warnings(words) {
		c.say("Warning: %s", warning)
	}
	if len(plan.Questions) > 0 {
		c.say("\nLeft out until an admin imports this file on the School page, and says who they are: %d", len(plan.Questions))
	}
	for _, question := range plan.Questions {
		c.say("  %s", question.Listed(words))
		for _, pupil := range question.Pupils {
			c.say("    may be %s", classroom.PupilAndClass(words, pupil))
		}
	}
	c.say("\nClasses: %d", len(plan.Classes))
	for _, class := range plan.Classes {
		c.say("  %s [%s]: %d new, %d moved in, %d as before", class.Name, strings.Join(class.Teachers, ", "), class.Added, class.Moved, class.Stay)
	}
	for _, teacher := range plan.ListedTeachers {
		if teacher.AccountID == 0 {
			c.say("  No account is known for the teacher %s", strings.Join(teacher.Names, " · "))
		}
	}
	for _, section := range plan.Report(words) {
		c.say("\n%s. %s", section.Title, section.Detail)
		for _, line := range section.Lines {
			c.say("  %s", line)
		}
	}
}
