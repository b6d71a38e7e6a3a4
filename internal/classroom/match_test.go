package classroom

import (
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/roster"
)

// listOf reads "Mei Lin#7, Sam" as two pupils, one with an id.
func listOf(text string) (list []roster.Pupil) {
	for entry := range strings.SplitSeq(text, ", ") {
		name, id, _ := strings.Cut(entry, "#")
		list = append(list, roster.Pupil{Name: name, ID: id})
	}
	return list
}

func TestEachRowIsMatchedToThePupilWhoItIs(t *testing.T) {
	// A row is new, or the pupil with that place in the class. A question mark asks the teacher to check.
	for _, c := range []struct{ why, class, list, want string }{
		{"a child joins a numbered list", "Wren Halloway#1, Dario Pesk#2", "Wren Adler#1, Wren Halloway#2, Dario Pesk#3", "new 1 2"},
		{"a child leaves one", "Wren Adler#1, Wren Halloway#2, Dario Pesk#3", "Wren Halloway#1, Dario Pesk#2", "2 3"},
		{"a child takes another's row", "Wren Halloway#1, Dario Pesk#2", "Wren Adler#1, Dario Pesk#2", "new? 2"},
		{"the numbers start higher", "Wren Halloway#101, Dario Pesk#102", "Wren Adler#101, Wren Halloway#102, Dario Pesk#103", "new 1 2"},
		{"the list is sorted again", "Ana#1, Bo#2, Cy#3", "Cy#2, Bo#1, Ana#3", "3 2 1"},
		{"a spreadsheet drops zeros", "Mei Lin#00417, Mei Lin#00418", "Mei Lin#418, Mei Lin#417", "2 1"},
		{"a last name changes", "Mei Lin#S7", "Mei Chen#s7", "1?"},
		{"a whole name changes", "Mei Lin#S7", "Zuri Otieno#S7", "new?"},
		{"a namesake has another id", "Sam Ito#S7", "Sam Ito#S8", "new?"},
		{"the last name comes first", "Amara Okafor", "OKAFOR Amara", "1?"},
		{"two names have the same words", "James Thomas, Thomas James", "Thomas James, James Thomas", "2 1"},
		{"a name is listed twice", "Sam", "Sam, Sam", "1 new"},
	} {
		var class []db.Candidate
		for i, p := range listOf(c.class) {
			class = append(class, db.Candidate{Pupil: db.Pupil{Learner: db.Learner{ID: int64(i + 1), Name: p.Name}, ClassID: 1, SchoolID: p.ID}})
		}
		var got []string
		for _, entry := range match(1, class, listOf(c.list)) {
			outcome := string(entry.proposal(1))
			if entry.Likeness != Same {
				outcome += "?"
			}
			got = append(got, outcome)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("when %s: got %v, want %s", c.why, got, c.want)
		}
	}
}

func TestAShortNameKeepsASmallNumberButNoSchoolID(t *testing.T) {
	for name, want := range map[string]string{"Pupil 10": "Pupil 10", "Test Pupil #2": "Test P. #2", "Ana Ruiz 3B": "Ana R. 3B", "Ana Ruiz 202700417": "Ana R."} {
		if got := initialled(name); got != want {
			t.Errorf("%s is shown as %s", name, got)
		}
	}
}
