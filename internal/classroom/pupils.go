package classroom

import (
	"context"
	"fmt"
	"slices"
	"strings"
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
	return ByName(ctx, pupils, false), err
}

// ByName sorts out the pupils who have been removed, or those who have not, in the order of the reader's language.
func ByName(ctx context.Context, pupils []db.Pupil, removed bool) []db.Pupil {
	pupils = slices.DeleteFunc(slices.Clone(pupils), func(p db.Pupil) bool { return p.Removed != removed })
	db.SortForReader(ctx, pupils, FullName)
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
	r.avatars[p.Avatar]++
	if !p.Removed {
		r.size++
	}
}

// admit gives a pupil a number if their short name is taken. A new pupil gets
// the rarest avatar; any other keeps theirs, which is printed on their card.
func (r *register) admit(p db.Pupil) (db.Pupil, error) {
	p.Namesake = max(1, p.Namesake)
	for r.names[roster.Fold(ShortName(p))] {
		p.Namesake++
	}
	if p.Avatar == "" {
		p.Avatar = r.rarestAvatar()
	}
	r.add(p)
	if r.size > roster.MostPupils {
		return p, roster.ErrTooMany
	}
	return p, nil
}

func (r *register) rarestAvatar() string {
	rarest := Avatar(0)
	for n := range len(animals) * tints {
		if r.avatars[Avatar(n)] < r.avatars[rarest] {
			rarest = Avatar(n)
		}
	}
	return rarest
}

// Edit changes one pupil, as they stand in their class.
func (s *School) Edit(ctx context.Context, p db.Pupil, edit func(*db.Pupil)) error {
	return s.DB.ChangePupils(ctx, p.ClassID, func(class []db.Pupil) ([]db.Pupil, error) {
		i := slices.IndexFunc(class, func(other db.Pupil) bool { return other.ID == p.ID })
		if i < 0 {
			return nil, db.ErrNotFound
		}
		before, edited := class[i], class[i]
		edit(&edited)
		if edited.Name != before.Name {
			edited.Namesake = 1
		}
		edited, err := registerOf(slices.Delete(class, i, i+1)).admit(edited)
		return []db.Pupil{edited}, err
	})
}

// ResetPictures is an edit that draws new pictures.
func ResetPictures(p *db.Pupil) {
	for old := p.Pictures; p.Pictures == old; {
		p.Pictures = newPictures()
	}
}

// VoidCard is an edit that stops the old card working, and the pictures that are printed on it.
func VoidCard(p *db.Pupil) {
	p.Card = newCode(longCodeLength)
	ResetPictures(p)
}

// Move puts a pupil, with their progress, their animal and their card, in another class.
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

// SetRemoved takes a pupil out of their class, which stops their games with others, or puts them back.
func (s *School) SetRemoved(ctx context.Context, p db.Pupil, removed bool) error {
	defer s.Notifier.ClassChanged(p.ClassID)
	return s.Edit(ctx, p, func(p *db.Pupil) { p.Removed = removed })
}

// Erase deletes a pupil for good, which stops their games with others.
func (s *School) Erase(ctx context.Context, p db.Pupil) error {
	defer s.Notifier.ClassChanged(p.ClassID)
	return s.DB.EraseLearner(ctx, p.ID)
}
