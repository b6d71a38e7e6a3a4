package views

import "testing"

func TestPinsOnALongGamesChartKeepApartAndInsideIt(t *testing.T) {
	bars := make([]bar, 180)
	for i := range bars {
		bars[i] = bar{x: 2 * float64(i), width: 1.6}
	}
	for _, first := range []int{0, 90, 173} {
		pins := chartPins(bars, []int{first, first + 2, first + 6}, first+4, true)
		for i, pin := range pins {
			if pin.x < 0 || pin.x > chartWidth || i > 0 && pin.x-pins[i-1].x < 18 || pin.bar != bars[first+2*i] {
				t.Errorf("from move %d, pin %s is at %.1f", first, pin.label, pin.x)
			}
		}
	}
}
