package web

import (
	"database/sql"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/internal/upkeep"
)

// accountedFor gives the words on /privacy that cover each table.
var accountedFor = map[string]string{
	"A pupil's name, school id and class":            "learners pupils",
	"earlier names and classes":                      "pupil_aliases former_classes",
	"answers, hints and likely mistakes":             "attempts step_runs step_results puzzle_results challenge_turns",
	"the moves and results of games":                 "games",
	"and badges":                                     "badges",
	"A class's name, settings and school year":       "classes rooms class_retention listed_classes ended_classes school_years",
	"its teachers past and present, groups":          "class_teachers former_teachers class_groups group_members",
	"assignments, units and tournaments":             "assignments begun_days unit_schedules unit_meetings tournaments",
	"latest mark of here or gone":                    "attendance",
	"answers to the teacher's latest question":       "votes",
	"whether a pupil has said that it is not theirs": "disclaimers",
	"A teacher's username, role, last sign-in":       "teachers",
	"own puzzles": "puzzle_sets",
	"what the school's class list calls them":   "listed_teachers",
	"linked a school account, its id and email": "school_accounts",
	"sessions, one-time links":                  "sessions profiles pupil_sessions teacher_sessions links",
	"a guest's code for another device":         "transfers",
	"The school's settings":                     "school_settings",
	"each time that an admin joined a class":    "admin_visits",
	"an audit log of what staff did":            "audit_log",
}

func TestThePrivacyPageAccountsForEveryTable(t *testing.T) {
	s := newSite(t)
	database, err := sql.Open("sqlite", "file:"+s.file+"?mode=ro")
	enginetest.Must(t, err)
	defer func() { enginetest.Must(t, database.Close()) }()
	var tables string
	enginetest.Must(t, database.QueryRowContext(t.Context(), `SELECT group_concat(name, ' ') FROM sqlite_schema
		WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> 'goose_db_version'`).Scan(&tables))

	privacy, listed := s.browser().get("/privacy"), []string{}
	for words, covered := range accountedFor {
		privacy.want(http.StatusOK, words)
		listed = append(listed, strings.Fields(covered)...)
	}
	for table := range strings.FieldsSeq(tables) {
		if !slices.Contains(listed, table) {
			t.Errorf("say what %s holds in the catalogs public.*.yaml and docs/privacy.md, and add it to accountedFor", table)
		}
	}
}

func TestThePrivacyPageGivesThisServersOwnFacts(t *testing.T) {
	s := newSite(t)
	before := s.stored()
	s.browser().get("/").click(`footer [href="/privacy"]`).want(http.StatusOK, "Nobody has been named", "kept until a teacher erases them. Removing",
		"A guest is kept until", "makes no daily backups", "no outside sign-in service",
		"A pupil is signed out after 12 hours", "after 2 hours without use, or 12 hours in all", "400 days").lacks("demonstration")
	if s.stored() != before {
		t.Error("reading pages stored something")
	}

	enginetest.Must(t, s.DB.ChangeSchoolSettings(t.Context(), func(settings *db.SchoolSettings) error {
		settings.RetentionMonths, settings.PrivacyContact = 18, "The office <office@school.test>"
		return nil
	}))
	s.Chores = &upkeep.Chores{School: s.school(), Log: s.Log, KeepBackups: 1, ForgetGuests: 90}
	host := s.useProvider().Server.Addr
	s.browser().get("/teach").click(`footer [href="/privacy"]`).want(http.StatusOK, "The office <office@school.test>", "their work, after 18 months",
		"a warning for 30 days", "erased after 90 days without playing", "keep those of 1 day.", "sign in through "+host).
		lacks("Nobody has been named", "A guest is kept until", "no daily backups", "no outside sign-in")
	for _, language := range locale.Languages() {
		s.browser().get("/privacy?lang="+language).want(http.StatusOK, "18", "90", host)
	}
}

// testedBy names the tests behind each claim on /accessibility.
var testedBy = map[string]string{
	"by axe-core":         "TestNoTextBypassesTheCatalogsAndEveryPagePassesAxe TestEveryPageFitsAndPassesAxeInFrench TestEveryPageFitsAndPassesAxeInArabic",
	"by keyboard alone":   "TestEveryUsualLessonCanBeFinishedByKeyboardWithEverythingAnnounced TestPuzzlesAndAGameCanBePlayedByKeyboard",
	"that are cut off":    "TestEveryPageFitsAndPassesAxeInFrench",
	"With reduced motion": "TestReducedMotionFliesNothingAndSettingsAreRemembered",
	"who reads nothing":   "TestEveryBasicLessonCanBeFinishedByFollowingTheHand",
	"with stand-ins":      "TestEachBrowserSpeaksInANaturalVoice",
	"without scripts": `TestEveryUsualLessonAndBothGamesWorkWithoutScripts TestFirefoxAndWebKitFinishALessonAndAGameAndSignIn
		TestTheOldestBrowsersFinishALessonAPuzzleAndAGame`,
}

func TestTheAccessibilityPageClaimsOnlyTestsThatExist(t *testing.T) {
	s := newSite(t)
	files, err := filepath.Glob("../e2e/*/*_test.go")
	enginetest.Must(t, err)
	var source strings.Builder
	for _, file := range append(files, "learn_test.go") {
		text, err := os.ReadFile(file)
		enginetest.Must(t, err)
		source.Write(text)
	}
	statement := s.browser().get("/").click(`footer [href="/accessibility"]`).want(http.StatusOK, "Nobody has audited or certified", "No real screen reader")
	claims := statement.Find(`section:has(h2:contains("What was tested")) li`)
	if claims.Length() != len(testedBy) {
		t.Errorf("the page makes %d claims, and %d have tests", claims.Length(), len(testedBy))
	}
	for words, tests := range testedBy {
		if !strings.Contains(claims.Text(), words) {
			t.Errorf("no claim says %q", words)
		}
		for name := range strings.FieldsSeq(tests) {
			if !strings.Contains(source.String(), "func "+name+"(") {
				t.Errorf("the page says %q, but %s is gone", words, name)
			}
		}
	}
}
