package db

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func TestNamesSortAsPeopleWould(t *testing.T) {
	want := []string{"2A", "10A", "Águilas", "Ann Lee", "Anna", "búhos", "Pupil 1", "Pupil 02", "Pupil 10", "Pupil 100", "Zebras"}
	names := slices.Clone(want)
	slices.Reverse(names)
	SortByName(names, func(name string) string { return name })
	if !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
}

func TestAnUpgradeTakesTheSecondNumberOffANumberedPupil(t *testing.T) {
	d := fresh(t)
	classWith(t, d, "Pupil 1", "Pupil 10", "Pupil 2", "pupil 2", "Sam Ito")
	migration, err := migrations.ReadFile("migrations/008_class_lists.sql")
	enginetest.Must(t, err)
	update := string(migration[strings.Index(string(migration), "UPDATE pupils"):])
	enginetest.Must(t, d.writeStatements(t.Context(), func(t *tx) {
		t.exec(`UPDATE pupils SET namesake = learner_id`)
		t.exec(update)
	}))
	pupils, err := d.Pupils(t.Context(), 1)
	enginetest.Must(t, err)
	var numbers []int
	for _, p := range pupils {
		numbers = append(numbers, p.Namesake)
	}
	if fmt.Sprint(numbers) != "[1 1 3 4 5]" {
		t.Errorf("the numbers are %v", numbers)
	}
}
