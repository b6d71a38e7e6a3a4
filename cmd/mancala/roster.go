package main

import (
	"encoding/json"
	"fmt"
	"os"

	"mancala/internal/locale"
	"mancala/internal/roster"
)

type rosterCommand struct {
	JSON bool   `name:"json" help:"Print the pupils as JSON."`
	File string `arg:"" help:"Names one to a line, CSV, TSV or xlsx; - for standard input."`
}

func (r rosterCommand) Run(c console) error {
	words := locale.For()
	table, reading, err := r.read(c)
	if err == nil && len(reading.Pupils) == 0 {
		err = roster.ErrEmpty
		if reading.Columns.First == roster.None {
			err = roster.Problem(reading.Doubts[0])
		}
	}
	if err != nil {
		return err
	}
	for _, doubt := range reading.Doubts {
		_, _ = fmt.Fprintln(c.errors, words.T(doubt))
	}
	if table.Hidden > 0 {
		_, _ = fmt.Fprintln(c.errors, words.T("roster.hidden", "n", table.Hidden))
	}
	if r.JSON {
		encoder := json.NewEncoder(c.out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(reading.Pupils)
	}
	for _, pupil := range reading.Pupils {
		c.say("%-32s %s", pupil.Name, pupil.ID)
	}
	c.say("")
	if table.Sheet != "" {
		c.say("%s", words.T("roster.sheet", "sheet", table.Sheet))
	}
	for _, use := range reading.Columns.Uses() {
		if *use.Column != roster.None {
			c.say("%s ← %s", words.T("roster."+use.Name), table.Describe(words, *use.Column))
		}
	}
	for _, skip := range reading.Skipped {
		c.say("%s", words.T("roster.skipped-row", "line", skip.Line, "text", skip.Text, "reason", words.T(skip.Reason)))
	}
	return nil
}

func (r rosterCommand) read(c console) (*roster.Table, roster.Reading, error) {
	in := c.in
	if r.File != "-" {
		file, err := os.Open(r.File)
		if err != nil {
			return nil, roster.Reading{}, err
		}
		defer func() { _ = file.Close() }() // it was only read
		in = file
	}
	table, err := roster.Read(in)
	if err != nil {
		return nil, roster.Reading{}, err
	}
	reading, err := table.Pupils(table.Guess())
	return table, reading, err
}
