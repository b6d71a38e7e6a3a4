package main

import (
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func TestMetricsAreServedOnTheirOwnAddressOnly(t *testing.T) {
	site, lines := serving(t, "--addr", "127.0.0.1:0", "--metrics-addr", "127.0.0.1:0", "--db", filepath.Join(t.TempDir(), "school.db"))
	var address string
	for found := false; !found && lines.Scan(); {
		address, found = strings.CutPrefix(lines.Text(), "Figures for Prometheus are at ")
	}
	get := func(address string, want int) string {
		response, err := http.Get(address)
		enginetest.Must(t, err)
		body, err := io.ReadAll(response.Body)
		enginetest.Must(t, err)
		enginetest.Must(t, response.Body.Close())
		if response.StatusCode != want {
			t.Errorf("%s answers %d", address, response.StatusCode)
		}
		return string(body)
	}
	get(site+"/metrics", http.StatusNotFound)
	get(strings.TrimSuffix(address, "/metrics")+"/teach", http.StatusNotFound)
	if figures := get(address, http.StatusOK); !strings.Contains(figures, "\ngo_goroutines ") {
		t.Errorf("the figures are %s", figures)
	}
}
