package classroom

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mancala/db"
	"mancala/internal/roster"
)

// Name tidies a typed name, and refuses one that is empty, too long or not text.
func Name(typed string) (string, error) {
	name := roster.Tidy(typed)
	if name == "" || utf8.RuneCountInString(name) > roster.LongestName || strings.ContainsRune(name, utf8.RuneError) {
		return "", ErrBadName
	}
	return name, nil
}

func initialled(name string) string {
	first, rest, _ := strings.Cut(name, " ")
	for word := range strings.FieldsSeq(rest) {
		if i := strings.IndexFunc(word, unicode.IsLetter); i >= 0 {
			initial, _ := utf8.DecodeRuneInString(word[i:])
			first += " " + string(unicode.ToUpper(initial)) + "."
		}
	}
	return first
}

func numbered(name string, p db.Pupil) string {
	if p.Namesake > 1 {
		return fmt.Sprintf("%s (%d)", name, p.Namesake)
	}
	return name
}

// ShortName is all that other children see: a first name and initials.
func ShortName(p db.Pupil) string { return numbered(initialled(p.Name), p) }

// FullName is what teachers see.
func FullName(p db.Pupil) string { return numbered(p.Name, p) }

// Pupils lists those who are in a class now, by name.
func (s *School) Pupils(ctx context.Context, classID int64) ([]db.Pupil, error) {
	pupils, err := s.DB.Pupils(ctx, classID)
	return ByName(pupils, false), err
}

// ByName sorts out the pupils who have been removed, or those who have not.
func ByName(pupils []db.Pupil, removed bool) []db.Pupil {
	keys := make(map[int64]string, len(pupils))
	for _, p := range pupils {
		keys[p.ID] = roster.Fold(p.Name)
	}
	pupils = slices.DeleteFunc(slices.Clone(pupils), func(p db.Pupil) bool { return p.Removed != removed })
	slices.SortStableFunc(pupils, func(a, b db.Pupil) int { return cmp.Compare(keys[a.ID], keys[b.ID]) })
	return pupils
}

// register knows what is taken in a class, so that each pupil can be told from the rest.
type register struct {
	names   map[string]bool
	avatars map[string]int
	size    int
}

func registerOf(class []db.Pupil) *register {
	r := &register{names: map[string]bool{}, avatars: map[string]int{}}
	for _, p := range class {
		r.add(p)
	}
	return r
}

func (r *register) add(p db.Pupil) {
	r.names[roster.Fold(ShortName(p))] = true
	if r.avatars[p.Avatar]++; !p.Removed {
		r.size++
	}
}

// admit gives a pupil a number if their short name is taken, and a rare avatar if theirs is.
func (r *register) admit(p db.Pupil) (db.Pupil, error) {
	for p.Namesake = max(1, p.Namesake); r.names[roster.Fold(ShortName(p))]; {
		p.Namesake++
	}
	for n := range len(animals) * tints {
		if p.Avatar == "" || r.avatars[Avatar(n)] < r.avatars[p.Avatar] {
			p.Avatar = Avatar(n)
		}
	}
	if r.add(p); r.size > roster.MostPupils {
		return p, roster.ErrTooMany
	}
	return p, nil
}

// Edit changes one pupil, as they stand in their class.
func (s *School) Edit(ctx context.Context, p db.Pupil, edit func(*db.Pupil)) error {
	return s.DB.ChangePupils(ctx, p.ClassID, func(class []db.Pupil) ([]db.Pupil, error) {
		i := slices.IndexFunc(class, func(other db.Pupil) bool { return other.ID == p.ID })
		if i < 0 {
			return nil, db.ErrNotFound
		}
		before, edited := class[i], class[i]
		if edit(&edited); edited.Name != before.Name {
			edited.Namesake = 1
		}
		edited, err := registerOf(slices.Delete(class, i, i+1)).admit(edited)
		edited.Avatar = before.Avatar // a child knows their place by it
		return []db.Pupil{edited}, err
	})
}

// ResetPictures is an edit that draws new pictures.
func ResetPictures(p *db.Pupil) {
	for old := p.Pictures; p.Pictures == old; {
		p.Pictures = newPictures()
	}
}

// VoidCard is an edit that stops the old card working, and makes a new one.
func VoidCard(p *db.Pupil) { p.Card = newCode(longCodeLength) }

// Move puts a pupil, with their progress and their card, in another class.
func (s *School) Move(ctx context.Context, p db.Pupil, classID int64) error {
	if classID == p.ClassID {
		return nil
	}
	return s.DB.ChangePupils(ctx, classID, func(class []db.Pupil) ([]db.Pupil, error) {
		p.Namesake = 1
		moved, err := registerOf(class).admit(p)
		return []db.Pupil{moved}, err
	})
}
