package locale

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

func TestMessagesUseTheGamesWordsAndPlurals(t *testing.T) {
	for _, c := range []struct {
		game string
		n    int
		want string
	}{
		{"marble", 1, "You sow 1 marble from hole 2."},
		{"bao", 4, "You sow 4 beads from cup 2."},
		{"kalah", 4, "You sow 4 seeds from pit 2."},
	} {
		if got := For("en").In(c.game).T("move.sow.you", "n", c.n, "from", 2); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestALanguageThatWeLackFallsBackToEnglish(t *testing.T) {
	if got := For("zz", "de-CH, de;q=0.9").Language(); got != "en" {
		t.Errorf("language %q", got)
	}
}

func TestEveryMessageNamedInTheSourceExists(t *testing.T) {
	use := regexp.MustCompile(`(?:\bt\(ctx, |\.T\(|\bphrase\(|\brefuse\([\w.]+, )"([a-z][\w.-]*\w)"[,)]`)
	project, found := os.DirFS("../.."), 0
	err := fs.WalkDir(project, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(project, name)
		for _, match := range use.FindAllSubmatch(source, -1) {
			found++
			if !Has(string(match[1])) {
				t.Errorf("%s: no message %s", name, match[1])
			}
		}
		return err
	})
	if err != nil || found == 0 {
		t.Fatalf("found %d uses: %v", found, err)
	}
}
