package views

import (
	"context"

	"mancala/db"
	"mancala/internal/classroom"
)

// isolated is for a name, or anything else that a user wrote, that is drawn outside a message. In
// a script that runs the other way from the page's, it would otherwise reorder what stands beside it.
func isolated(ctx context.Context, name string) string { return visit(ctx).Printer.Name(name) }

// fullName and shortName are a pupil's name, ready to draw.
func fullName(ctx context.Context, p db.Pupil) string  { return isolated(ctx, classroom.FullName(p)) }
func shortName(ctx context.Context, p db.Pupil) string { return isolated(ctx, classroom.ShortName(p)) }

func listOfNames(ctx context.Context, names []string) string { return visit(ctx).Printer.Names(names) }
