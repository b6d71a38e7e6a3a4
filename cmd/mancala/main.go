// Command mancala serves the app, and offers its engine on the command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"mancala/internal/locale"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve         serveCommand         `cmd:"" default:"withargs" help:"Serve the app. This is the default."`
	Replay        replayCommand        `cmd:"" help:"Draw and narrate a sequence of moves."`
	Solve         solveCommand         `cmd:"" help:"Find the exact value of a position, and a best pit."`
	Best          bestCommand          `cmd:"" help:"Print the pit that the top opponent plays."`
	Roster        rosterCommand        `cmd:"" help:"Show how a class list would be read, storing nothing."`
	Translations  translationsCommand  `cmd:"" help:"Write a language to a spreadsheet, or check the corrected ones."`
	Import        importCommand        `cmd:"" help:"Make or update every class from the school's list, even while the server runs."`
	Backup        backupCommand        `cmd:"" help:"Write a whole, consistent copy of the database, even while the server runs."`
	Restore       restoreCommand       `cmd:"" help:"Put a backup in the database's place, and say what must be done again. Stop the server first."`
	ResetPassword resetPasswordCommand `cmd:"" help:"Give a teacher a new password, and print it."`
}

// console is what a command runs in.
type console struct {
	ctx         context.Context
	in          io.Reader
	out, errors io.Writer
	// terminal is where to show progress, or nil.
	terminal io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	code := run(console{ctx, os.Stdin, os.Stdout, os.Stderr, terminalOf(os.Stderr)}, os.Args[1:])
	stop()
	os.Exit(code)
}

func run(c console, args []string) int {
	parser := kong.Must(&commands{}, kong.Name("mancala"), kong.Writers(c.out, c.errors), kong.Vars{"version": version()},
		kong.Description("Learn mancala, play it, and teach it to a class."))
	command, err := parser.Parse(args)
	if err == nil {
		err = command.Run(c)
	}
	if problem, ok := errors.AsType[locale.Error](err); ok {
		err = errors.New(locale.For().T(problem.Key()))
	}
	if err != nil {
		_, _ = fmt.Fprintln(c.errors, "mancala:", strings.ReplaceAll(err.Error(), "\n", "; "))
		return 1
	}
	return 0
}

// version is the tag or commit that the Go tool found when it built this.
func version() string {
	name := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		name = info.Main.Version
	}
	return fmt.Sprintf("mancala %s %s/%s", name, runtime.GOOS, runtime.GOARCH)
}

// say writes a line for a person. A closed terminal is no reason to stop.
func (c console) say(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format+"\n", args...) }
