package views

import (
	"fmt"
	"net/url"

	"mancala/db"
)

// SettingsForm is what a class's settings form sends if nothing on it is changed.
func SettingsForm(c db.Class) url.Values {
	return url.Values{"name": {c.Name}, "language": {c.Language}, "speech": {when(c.Speech == db.SpeechOn, "on")}, "voice": {c.Voice},
		"digits": {digitsName(c.EasternDigits)},
		"open":   {when(c.Open, "on")}, "pictures": {when(c.Pictures, "on")}, "archived": {when(c.Archived, "on")}}
}

// AssignmentsForm is what the form that assigns work sends if nothing on it is changed.
func AssignmentsForm(assigned []db.Assignment) url.Values {
	values := url.Values{}
	for _, a := range assigned {
		values.Add("task", a.Task)
		values.Set("due-"+a.Task, a.Due)
	}
	return values
}

// PreferencesForm is what the list of pupils sends if nothing on it is changed, less the pupils with nothing set.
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
