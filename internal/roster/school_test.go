package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

const aSchoolDay = "2027-01-15"

// spelled writes a school as "2B[lee]: Ana#1 Bo / 3C: …", with a pupil under each of their classes, and then the rows skipped.
func spelled(s *School) string {
	var parts []string
	for place, class := range s.Classes {
		text := class.Name
		for _, teacher := range class.Teachers {
			text += "[" + teacher[0] + "]"
		}
		text += ":"
		for _, p := range s.Pupils {
			for _, own := range p.Classes {
				if own == place {
					text += " " + strings.TrimSuffix(p.Name+"#"+p.ID, "#")
				}
			}
		}
		parts = append(parts, text)
	}
	for _, skip := range s.Skipped {
		_, reason, _ := strings.Cut(skip.Reason, "skip-")
		parts = append(parts, fmt.Sprint(skip.Text, " ", reason))
	}
	return fmt.Sprint(len(s.Pupils), " in ", strings.Join(parts, " / "))
}

func TestATableIsSortedIntoClasses(t *testing.T) {
	for why, c := range map[string]struct{ list, want string }{
		"spellings of a class":       {"Name,Class,ID\nAna,2B,7\nBo,3C,8\nCy,2 b,9", "3 in 2B: Ana#7 Cy#9 / 3C: Bo#8"},
		"a year and a stream":        {"Nombre;Curso;Grupo\nAna;1º;A\nBo;2º;A", "2 in 1º A: Ana / 2º A: Bo"},
		"a class and a stream":       {"Jina,Darasa,Mkondo\nAna,4,East\nBo,4,West", "2 in 4 East: Ana / 4 West: Bo"},
		"a class of mixed ages":      {"Name,Grade,Homeroom\nAna,1,Owls\nBo,2,Owls", "2 in Owls: Ana Bo"},
		"a name for two teachers":    {"Name,Class,Teacher\nAna,Y2,Lee\nSam,Y2,Lee\nSam,Y2,Oti\nBo,Y2,Oti", "4 in Y2 (Lee)[Lee]: Ana Sam / Y2 (Oti)[Oti]: Sam Bo"},
		"a row for each co-teacher":  {"Name,Class,Teacher\nAna,Y2,Lee\nAna,Y2,Oti\nBo,Y2,Lee\nBo,Y2,Oti", "2 in Y2[Lee][Oti]: Ana Bo"},
		"co-teachers in a cell":      {"Name,Class,Teacher email\nAna,Y2,\"a@x.test, b@x.test\"", "1 in Y2[a@x.test][b@x.test]: Ana"},
		"a teacher on the first row": {"Name,Class,Teacher\nAna,Y2,\"Lee, Ann\"\nBo,Y2,", "2 in Y2[Lee, Ann]: Ana Bo"},
		"a pupil in two classes":     {"Name,Class,ID\nAna,2B,7\nBo,2B,8\nAna,Choir,7\nAna,2B,7", "2 in 2B: Ana#7 Bo#8 / Choir: Ana#7"},
		"namesakes with no id":       {"Name,Class\nSam,2B\nSam,2B\nSam,3C", "3 in 2B: Sam Sam / 3C: Sam"},
		"an id given twice":          {"Name,Class,ID\nAna,2B,7\nBo,3C,7\nCy,3C,8", "3 in 2B: Ana#7 / 3C: Bo#7 Cy#8"},
		"each class numbered from 1": {"ID,Name,Class\n1,A,2B\n2,B,2B\n3,C,2B\n4,Sam,2B\n1,D,3C\n2,E,3C\n3,F,3C\n4,Sam,3C", "8 in 2B: A B C Sam / 3C: D E F Sam"},
		"a look-up that failed":      {"Name,Grade,Section,Teacher\nAna,1,A,#N/A\nBo,#N/A,A,\nCy,,A,\nDee,2,,", "2 in 1 A: Ana / 2: Dee / Bo no-class / Cy no-class"},
		"rows that are no pupil's":   {"Name,Class,Status\nAna,2B,\nBo,,\nCy,4D,Left", "1 in 2B: Ana / Bo no-class / Cy gone"},
	} {
		school, err := ReadSchool(strings.NewReader(c.list), aSchoolDay)
		if err != nil {
			t.Errorf("%s: %v", why, err)
		} else if got := spelled(school); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", why, got, c.want)
		}
	}
}

// zipped takes names and contents in turn.
func zipped(t testing.TB, files ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		file, err := archive.Create(files[i])
		enginetest.Must(t, err)
		_, err = file.Write([]byte(files[i+1]))
		enginetest.Must(t, err)
	}
	enginetest.Must(t, archive.Close())
	return packed.String()
}

const (
	bundleUsers = `sourcedId,status,enabledUser,role,username,givenName,familyName,identifier,email,password
t1,,true,teacher,glee,Grace,Lee,,lee@x.test,secret
t2,tobedeleted,true,teacher,old,Olga,Gone,,old@x.test,
g1,,true,guardian,,Gil,Ruiz,,,
s1,active,true,student,,Ana,Ruiz,417,,secret
s2,,TRUE,student,,Robert "Bo",Li,,,
s3,tobedeleted,true,student,,Cy,Diaz,,,
s4,,true,student,,Dee,Oti,,,
s5,,true,student,,Eli,Voss,,,
s6,,true,student,,Fay,Lund,,,
s1,,true,student,,Gus,Twice,,,
`
	bundleClasses = `sourcedId,status,title,classType,termSourcedIds
maths,,Maths,scheduled,now
2b,,2B,homeroom,"past,now"
old,,2B,homeroom,past
shut,tobedeleted,Shut,homeroom,now
next,,3B,homeroom,next
`
	bundleTerms      = "sourcedId,startDate,endDate\npast,2025/9/1,2026/7/1\nnow,2026-09-01,2027-07-01\nnext,2027-09-01,2028-07-01\n"
	bundleEnrolments = `sourcedId,status,classSourcedId,userSourcedId,role,endDate
1,,maths,s1,student,
2,,2b,s1,student,
3,,old,s1,student,
4,,next,s1,student,
5,,maths,s2,student,
6,tobedeleted,2b,s2,student,
7,,2b,s3,student,
8,,2b,s4,student,2026-12-01T00:00:00Z
9,,shut,s5,student,
10,,2b,t1,teacher,
11,,2b,t2,teacher,
12,,maths,g1,aide,
`
)

func TestOneRosterIsReadAsItIsExported(t *testing.T) {
	const want = `2 in 2B[lee@x.test]: Ana Ruiz#s1 / Maths: Robert "Bo" Li#s2 / Cy Diaz gone / Dee Oti gone / Eli Voss gone / Fay Lund no-class / Gus Twice same-id`
	noRoles := strings.NewReplacer(",role,", ",", ",teacher,", ",", ",guardian,", ",", ",student,", ",").Replace(bundleUsers)
	resaved := func(file string) string { return "\ufeff" + strings.NewReplacer(",", ";", "\n", "\r\n").Replace(file) }
	for why, files := range map[string][]string{
		"1.1": {"users.csv", bundleUsers, "classes.csv", bundleClasses, "enrollments.csv", bundleEnrolments, "academicSessions.csv", bundleTerms},
		"1.2, in a folder that a Mac zipped": {"export/users.csv", noRoles, "__MACOSX/export/._users.csv", "\x00\x05", "export/classes.csv", bundleClasses,
			"export/enrollments.csv", bundleEnrolments, "export/academicSessions.csv", bundleTerms, "export/roles.csv", "userSourcedId,role\ns6,student\ng1,guardian\n"},
		"saved again on Windows": {`x\Users.CSV`, resaved(bundleUsers), `x\Classes.csv`, bundleClasses, `x\Enrollments.csv`, resaved(bundleEnrolments), `x\AcademicSessions.csv`, bundleTerms},
	} {
		school, err := ReadSchool(strings.NewReader(zipped(t, files...)), aSchoolDay)
		enginetest.Must(t, err)
		if got := spelled(school); got != want || len(school.Doubts) > 0 || school.Pupils[0].OtherID != "417" {
			t.Errorf("%s:\n got %s %v\nwant %s", why, got, school.Doubts, want)
		}
		if strings.Contains(fmt.Sprint(school), "secret") {
			t.Errorf("%s: a password was kept", why)
		}
	}
}

func TestASchoolsListIsRefusedWithItsReason(t *testing.T) {
	withUsers := func(users string, more ...string) string {
		return zipped(t, append(more, "users.csv", users, "classes.csv", bundleClasses, "enrollments.csv", bundleEnrolments)...)
	}
	var claimsToBeHuge bytes.Buffer
	archive := zip.NewWriter(&claimsToBeHuge)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "users.csv", UncompressedSize64: mostUnpacked + 1})
	enginetest.Must(t, errors.Join(err, archive.Close()))
	for list, want := range map[string]error{
		"Name,ID\nAna,7":                                                                    ErrNoClassColumn,
		"Class,ID\n2B,7":                                                                    ErrNoNameColumn,
		"Name,Class,Status\nAna,2B,Left":                                                    ErrNoPupils,
		strings.Repeat("a", MostBytes+1):                                                    ErrSchoolTooLarge,
		claimsToBeHuge.String():                                                             ErrSchoolTooLarge,
		zipped(t, "users.csv", bundleUsers):                                                 ErrBundleFiles,
		withUsers(bundleUsers, "2026/users.csv", bundleUsers):                               ErrBundleTwice,
		withUsers("sourcedId,name\ns1,Ana"):                                                 ErrBundleColumns,
		withUsers("sourcedId,givenName,familyName\ns1,\"Ana,Ruiz\ns2,Bo,Li"):                ErrBundleBroken,
		withUsers("sourcedId,givenName,familyName\n2.027E+11,Ana,Ruiz"):                     ErrBundleResaved,
		withUsers(bundleUsers, "academicSessions.csv", "sourcedId,endDate\nnow,01/07/2027"): ErrBundleResaved,
		withUsers(bundleUsers)[:200]:                                                        ErrBundleBroken,
		withUsers(strings.Repeat(",", mostCells+1)):                                         ErrSchoolTooMany,
		withUsers("sourcedId,givenName,familyName\ns1,Jos\xe9,Ruiz"):                        ErrUnreadable,
	} {
		if _, err := ReadSchool(strings.NewReader(list), aSchoolDay); !errors.Is(err, want) {
			t.Errorf("%.40q: got %v, want %v", list, err, want)
		}
	}
}

func FuzzSchool(f *testing.F) {
	f.Add("Name,Class,Teacher,ID\nAna,2B,Lee,7\nAna,2B,Oti,7\nBo,3C,,7")
	f.Add(zipped(f, "users.csv", bundleUsers, "classes.csv", bundleClasses, "enrollments.csv", bundleEnrolments))
	f.Fuzz(func(t *testing.T, list string) {
		school, err := ReadSchool(strings.NewReader(list), aSchoolDay)
		if err != nil {
			return
		}
		sources := map[string]bool{}
		for _, class := range school.Classes {
			if sources[class.Source] || class.Name == "" || clip(class.Name) != class.Name {
				t.Errorf("a class is %+v", class)
			}
			sources[class.Source] = true
		}
		for _, p := range school.Pupils {
			if p.Name == "" || tooLong(p.Pupil) || p.Classes[0] >= len(school.Classes) {
				t.Errorf("a pupil is %+v", p)
			}
		}
	})
}
