package views

import (
	"github.com/a-h/templ"

	"mancala/internal/classroom"
	"mancala/internal/coach"
	"mancala/internal/play"
)

// Call is an older name for Interruption.
func Call() templ.Component { return Interruption() }

// CallVersion is an older name for InterruptionVersion.
func CallVersion(interruption classroom.Interruption) string {
	return InterruptionVersion(interruption)
}

// Doubt is an older name for MoveWarning.
func Doubt(g play.Game, warning coach.Warning) templ.Component { return MoveWarning(g, warning) }
