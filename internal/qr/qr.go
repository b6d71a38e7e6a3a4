// Package qr draws QR codes, for pages and for a terminal.
package qr

import (
	"fmt"
	"image"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// margin is the blank border, in modules, that scanners need.
const margin = 4

// Code is a square of modules.
type Code struct{ modules image.Image }

// Encode fails on a text that is too long.
func Encode(text string) (Code, error) {
	modules, err := qr.Encode(text, qr.M, qr.Auto)
	return Code{modules}, err
}

func (c Code) size() int { return c.modules.Bounds().Dx() }

func (c Code) dark(x, y int) bool {
	if !image.Pt(x, y).In(c.modules.Bounds()) {
		return false
	}
	red, _, _, _ := c.modules.At(x, y).RGBA()
	return red == 0
}

// ViewBox frames Path.
func (c Code) ViewBox() string {
	return fmt.Sprint(-margin, -margin, c.size()+2*margin, c.size()+2*margin)
}

// Path is an SVG path of the runs of dark modules.
func (c Code) Path() string {
	var runs strings.Builder
	for y := range c.size() {
		for x := 0; x < c.size(); x++ {
			start := x
			for c.dark(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&runs, "M%d %dh%dv1H%dz", start, y, x-start, start)
			}
		}
	}
	return runs.String()
}

// Text draws two rows to a line, for light letters on a dark screen.
func (c Code) Text() string {
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var lines []string
	for y := -margin; y < c.size()+margin; y += 2 {
		var line strings.Builder
		for x := -margin; x < c.size()+margin; x++ {
			line.WriteString(blocks[[2]bool{c.dark(x, y), c.dark(x, y+1)}])
		}
		lines = append(lines, line.String())
	}
	return strings.Join(lines, "\n")
}
