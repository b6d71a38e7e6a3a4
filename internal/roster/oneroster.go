package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
)

// oneRoster is what is needed of a OneRoster 1.1 or 1.2 CSV bundle.
type oneRoster struct {
	*School
	today string
	// These three are by sourcedId. A class that is to be deleted is not among them.
	users, terms map[string]record
	classes      map[string]listedClass
	// seats holds each pupil's enrolments that are not over, and left those who have one that is.
	seats map[string][]seat
	left  map[string]bool
}

type listedClass struct {
	record
	place int
}

// seat is a pupil's place in a class.
type seat struct {
	class           int
	homeroom, begun bool
}

func readBundle(data []byte, today string) (*School, error) {
	b := openBundle(data)
	users := b.records("users.csv", "sourcedid", "givenname", "familyname")
	classes := b.records("classes.csv", "sourcedid", "title")
	enrolments := b.records("enrollments.csv", "classsourcedid", "usersourcedid", "role")
	roles, terms, manifest := b.optionalRecords("roles.csv"), b.optionalRecords("academicSessions.csv"), b.optionalRecords("manifest.csv")
	if b.err != nil {
		return nil, b.err
	}
	if slices.ContainsFunc(users, hasRoundedID) || slices.ContainsFunc(enrolments, hasUnclearDate) || slices.ContainsFunc(terms, hasUnclearDate) {
		return nil, ErrBundleResaved
	}
	o := oneRoster{School: &School{}, today: today, users: bySourcedID(users), terms: bySourcedID(terms),
		classes: map[string]listedClass{}, seats: map[string][]seat{}, left: map[string]bool{}}
	if slices.ContainsFunc(manifest, saysChangesOnly) {
		o.ChangesOnly = true
		o.doubt("school-list.doubt-changes-only")
	}
	deleted := o.addClasses(classes)
	for _, enrolment := range enrolments {
		o.enrol(enrolment, deleted[enrolment.get("classsourcedid")])
	}
	// Version 1.2 moved a user's role to a file of its own.
	students := map[string]bool{}
	for _, role := range roles {
		if isStudent(role) {
			students[role.get("usersourcedid")] = true
		}
	}
	for _, user := range users {
		id := user.get("sourcedid")
		if students[id] || isStudent(user) || len(o.seats[id]) > 0 || o.left[id] {
			o.addPupil(user)
		}
	}
	return o.School, nil
}

// bySourcedID keeps the first record that has each id.
func bySourcedID(records []record) map[string]record {
	found := make(map[string]record, len(records))
	for _, r := range slices.Backward(records) {
		found[r.get("sourcedid")] = r
	}
	return found
}

func saysChangesOnly(property record) bool {
	read := []string{"fileusers", "fileclasses", "fileenrollments"}
	return slices.Contains(read, key(property.get("propertyname"))) && key(property.get("value")) == "delta"
}

func isStudent(r record) bool { return key(r.get("role")) == "student" }

func isDeleted(r record) bool {
	return slices.Contains(gone, key(r.get("status"))) || slices.Contains(noes, key(r.get("enableduser")))
}

func fullName(user record) string { return Tidy(user.get("givenname") + " " + user.get("familyname")) }

// addClasses returns the ids of those that are to be deleted.
func (o *oneRoster) addClasses(classes []record) (deleted map[string]bool) {
	deleted = map[string]bool{}
	for _, class := range classes {
		id := class.get("sourcedid")
		if isDeleted(class) {
			deleted[id] = true
			continue
		}
		o.classes[id] = listedClass{class, len(o.Classes)}
		o.Classes = append(o.Classes, Class{Source: "oneroster:" + id, Title: cmp.Or(class.get("title"), class.get("classcode"), id)})
	}
	return deleted
}

func (o *oneRoster) enrol(enrolment record, classDeleted bool) {
	userID := enrolment.get("usersourcedid")
	user, hasUser := o.users[userID]
	class, hasClass := o.classes[enrolment.get("classsourcedid")]
	begun, over := o.when(enrolment, class.record)
	switch {
	case classDeleted || isDeleted(enrolment) || over:
		o.left[userID] = o.left[userID] || isStudent(enrolment)
	case !hasUser || !hasClass || userID == "":
		o.doubt("school-list.doubt-enrolments")
	case isStudent(enrolment):
		o.seats[userID] = append(o.seats[userID], seat{class.place, key(class.get("classtype")) == "homeroom", begun})
	case key(enrolment.get("role")) == "teacher" && !isDeleted(user):
		o.Classes[class.place].addTeacher(teacherCalled(user.get("email"), user.get("username"), fullName(user)))
	}
}

// when goes by an enrolment's own dates, or else by those of its class's terms. With neither, it is under way.
func (o *oneRoster) when(enrolment, class record) (begun, over bool) {
	var starts, ends []string
	for id := range strings.SplitSeq(class.get("termsourcedids"), ",") {
		term := o.terms[strings.TrimSpace(id)]
		starts = append(starts, dayIn(term.get("startdate")))
		ends = append(ends, cmp.Or(dayIn(term.get("enddate")), o.today))
	}
	start := cmp.Or(dayIn(enrolment.get("begindate")), slices.Min(starts))
	end := cmp.Or(dayIn(enrolment.get("enddate")), slices.Max(ends))
	return start <= o.today, end < o.today
}

var yearFirst = regexp.MustCompile(`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)`)

// dayIn returns the day that a cell starts with, as YYYY-MM-DD, if its year comes first.
func dayIn(cell string) string {
	parts := yearFirst.FindStringSubmatch(cell)
	if parts == nil {
		return ""
	}
	day, err := time.Parse("2006-1-2", strings.Join(parts[1:], "-"))
	if err != nil {
		return ""
	}
	return day.Format(time.DateOnly)
}

// hasUnclearDate reports a date such as 01/02/2027. A guess could put a pupil in a class that they have left.
func hasUnclearDate(r record) bool {
	return slices.ContainsFunc([]string{"begindate", "startdate", "enddate"}, func(heading string) bool {
		return strings.ContainsAny(r.get(heading), "123456789") && dayIn(r.get(heading)) == ""
	})
}

func hasRoundedID(user record) bool { return scientific.MatchString(user.get("sourcedid")) }

func (o *oneRoster) addPupil(user record) {
	p := Pupil{fullName(user), user.get("sourcedid")}
	switch {
	case o.users[p.ID].line != user.line:
		o.skip(user.line, "school-list.skip-same-id", p)
	case isDeleted(user) || len(o.seats[p.ID]) == 0 && o.left[p.ID]:
		o.skip(user.line, "roster.skip-gone", p)
	case noLetters.MatchString(p.Name):
		o.skip(user.line, "roster.skip-no-name", p)
	case tooLong(p):
		o.skip(user.line, "roster.skip-long", p)
	case len(o.seats[p.ID]) == 0:
		o.skip(user.line, skipNoClass, p)
	default:
		o.Pupils = append(o.Pupils, Member{Pupil: p, OtherID: user.get("identifier"), Classes: bestClasses(o.seats[p.ID])})
	}
}

// bestClasses prefers those that have begun to those to come, and then homerooms to subjects.
func bestClasses(seats []seat) (classes []int) {
	for _, preferred := range []func(seat) bool{func(s seat) bool { return s.begun }, func(s seat) bool { return s.homeroom }} {
		if slices.ContainsFunc(seats, preferred) {
			seats = slices.DeleteFunc(seats, func(s seat) bool { return !preferred(s) })
		}
	}
	for _, s := range seats {
		classes = append(classes, s.class)
	}
	slices.Sort(classes)
	return slices.Compact(classes)
}
