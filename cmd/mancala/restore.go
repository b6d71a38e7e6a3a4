package main

import (
	"time"

	"mancala/db"
)

type restoreCommand struct {
	databaseFlag
	Backup string `arg:"" type:"path" help:"The backup to restore. It is left as it is."`
}

func (r restoreCommand) Run(c console) error {
	restored, err := db.Restore(c.ctx, r.DB, r.Backup)
	if err != nil {
		return err
	}
	c.say("Restored %s from the backup of %s.", r.DB, restored.Made.Format(time.DateOnly))
	if !restored.LatestWork.IsZero() {
		c.say("The latest work in it is from %s.", restored.LatestWork.Format("2006-01-02 15:04"))
	}
	if restored.Kept != "" {
		c.say("The file that it replaced is kept as %s. That may hold pupils' names: delete it once all is well.", restored.Kept)
	}
	c.say("All that was done since the backup is undone, and links to invite a teacher or reset a password no longer work.")
	sayUndone(c, restored.Undone)
	return nil
}

func sayUndone(c console, undone *db.Undone) {
	if undone == nil {
		c.say("There is no readable file to compare it with, so ask the teachers what they did since. Start the server, and again\n" +
			"erase or remove pupils and classes, replace voided cards, change or close class codes, change passwords, and disable or remove teachers.")
		return
	}
	chores := 0
	for _, chore := range []struct {
		what  string
		names []string
	}{
		{"Erase these classes again", undone.ErasedClasses},
		{"Erase these pupils again", undone.ErasedPupils},
		{"Remove these pupils again", undone.RemovedPupils},
		{"Archive these classes again", undone.ArchivedClasses},
		{"Give these pupils new cards, since a voided card or old pictures work again", undone.Cards},
		{"Change or close these classes' codes again", undone.ClassCodes},
		{"Change these teachers' passwords, since an old one works again (mancala reset-password)", undone.Passwords},
		{"Disable or remove these teachers again", undone.ShutOutTeachers},
		{"Take the admin's role from these teachers again", undone.Demoted},
		{"Take these teachers off these classes again", undone.Unshared},
		{"Invite these teachers again", undone.NewTeachers},
		{"Make these classes again, with their pupils and new cards", undone.NewClasses},
		{"Add these pupils again, with new cards", undone.NewPupils},
	} {
		if len(chore.names) > 0 {
			chores++
			c.say("\n%s:", chore.what)
		}
		for _, name := range chore.names {
			c.say("  %s", name)
		}
	}
	if undone.ErasedGuests > 0 {
		c.say("\nGuests who were erased, or whose work a pupil claimed, and are back: %d", undone.ErasedGuests)
	}
	if chores == 0 {
		c.say("No pupil was erased or removed, no card voided and no password changed since, so none of that must be done again.")
	}
}
