package views

import (
	"fmt"
	"net/url"

	"mancala/db"
)

// SettingsForm is what a class's settings form sends if nothing on it is changed.
func SettingsForm(c db.Class) url.Values {
	return url.Values{"name": {c.Name}, "language": {c.Language}, "speech": {when(c.Speech == db.SpeechOn, "on")},
		"open": {when(c.Open, "on")}, "pictures": {when(c.Pictures, "on")}, "archived": {when(c.Archived, "on")}}
}

// AssignmentsForm is the same for the form that sets work.
func AssignmentsForm(assigned []db.Assignment) url.Values {
	values := url.Values{}
	for _, a := range assigned {
		values.Add("task", a.Task)
		values.Set("due-"+a.Task, a.Due)
	}
	return values
}

// PreferencesForm is the same for the list of pupils. It leaves out those with nothing set.
func PreferencesForm(pupils []db.Pupil) url.Values {
	values := url.Values{}
	for _, p := range pupils {
		if p.Own != (db.Preferences{}) {
			values.Set(fmt.Sprint("language-", p.ID), p.Own.Language)
			values.Set(fmt.Sprint("speech-", p.ID), p.Own.Speech)
		}
	}
	return values
}
