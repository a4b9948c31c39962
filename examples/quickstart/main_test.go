package main

import (
	"testing"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/pagetest"
)

func TestWinningOpensTheNextLevel(t *testing.T) {
	m := glpage.NewPageManager(nil, nil)
	player := pagetest.New(t, m)
	if err := setup(m, ""); err != nil {
		t.Fatal(err)
	}
	player.Press(input.KeyEscape) // must not strand the player on the backdrop
	for _, label := range []string{"Play", "1", "Win", "2"} {
		player.Settle()
		player.Click(label)
	}
	player.Control("Level 2")
	player.Press(input.PadB)
	player.WantStack("Backdrop > Menu > Levels > Play > Pause")
}

func TestAudit(t *testing.T) {
	pagetest.Audit(t, func(m *glpage.PageManager) error { return setup(m, "") })
}
