package views

import (
	"fmt"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// qrMargin is the blank border, in modules, that scanners need.
const qrMargin = 4

// qrPath draws a QR code as runs of dark modules.
func qrPath(text string) (path, viewBox string, err error) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return "", "", err
	}
	var runs strings.Builder
	size := code.Bounds().Dx()
	dark := func(x, y int) bool {
		if x >= size {
			return false
		}
		red, _, _, _ := code.At(x, y).RGBA()
		return red == 0
	}
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for dark(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&runs, "M%d %dh%dv1H%dz", start, y, x-start, start)
			}
		}
	}
	return runs.String(), fmt.Sprint(-qrMargin, -qrMargin, size+2*qrMargin, size+2*qrMargin), nil
}
