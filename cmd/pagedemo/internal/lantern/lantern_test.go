package lantern_test

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/glpages/glpages/cmd/pagedemo/internal/lantern"
)

const frame = time.Second / 60

func TestCatchesBuildAChainThatRunsOut(t *testing.T) {
	g := lantern.New(1)
	for range 3 {
		g.Flies[0].Position = g.Lantern.Position
		g.Step(frame, lantern.Input{})
	}
	if g.Score != 10+20+30 || g.Chain != 4 {
		t.Errorf("score %d, chain %d", g.Score, g.Chain)
	}
	g.Flies = nil
	if g.Step(lantern.ChainTime, lantern.Input{}); g.Chain != 1 {
		t.Errorf("the chain is still %d", g.Chain)
	}
}

func TestBats(t *testing.T) {
	g := lantern.New(1)
	g.Flies = nil
	for _, c := range []struct {
		dash         bool
		lives, score int
	}{{false, 2, 0}, {false, 2, 0}, {true, 2, 25}} { // a hit, one behind the shield, and a dash
		g.Bats = []lantern.Body{{Position: g.Lantern.Position}}
		if g.Step(frame, lantern.Input{Dash: c.dash}); g.Lives != c.lives || g.Score != c.score {
			t.Fatalf("%d lives and %d points, want %+v", g.Lives, g.Score, c)
		}
	}
	if g.Step(300*time.Millisecond, lantern.Input{}); g.Step(frame, lantern.Input{Dash: true}) != nil && g.Dashing > 0 {
		t.Error("it dashed again without a rest")
	}
}

// skilled chases the nearest firefly, and dashes at a bat that comes close.
func skilled(g *lantern.Game) (in lantern.Input) {
	in.Steer = mgl32.Vec2{1e6}
	for _, fly := range g.Flies {
		if way := fly.Position.Sub(g.Lantern.Position); way.Len() < in.Steer.Len() {
			in.Steer = way
		}
	}
	for _, bat := range g.Bats {
		if way := bat.Position.Sub(g.Lantern.Position); way.Len() < 100 {
			in.Steer, in.Dash = way, g.Resting == 0
			if g.Resting > 0 && g.Dashing == 0 {
				in.Steer = way.Mul(-1)
			}
		}
	}
	return in
}

func TestSkillPays(t *testing.T) {
	var played [2]time.Duration
	for seed := range uint64(10) {
		var scores [2]int
		for i, player := range []func(*lantern.Game) lantern.Input{func(*lantern.Game) lantern.Input { return lantern.Input{} }, skilled} {
			g := lantern.New(seed)
			for !g.Over() {
				g.Step(frame, player(g))
				if x, y := g.Lantern.Position.Elem(); !(x > 0 && x < lantern.Width && y > 0 && y < lantern.Height) {
					t.Fatalf("the lantern left for (%v, %v)", x, y)
				}
			}
			scores[i], played[i] = g.Score, played[i]+(lantern.RoundTime-g.TimeLeft)/10
		}
		if scores[1] < 1000 || scores[0] > 200 {
			t.Errorf("seed %d: standing still scores %d, and skill %d", seed, scores[0], scores[1])
		}
	}
	if played[0] > 15*time.Second || played[1] < 80*time.Second {
		t.Errorf("a round lasts %v standing still, and %v with skill", played[0], played[1])
	}
}

func TestTheFrameRateChangesNothing(t *testing.T) {
	slow, fast, in := lantern.New(3), lantern.New(3), lantern.Input{Steer: mgl32.Vec2{1, 0.2}}
	for range 50 {
		slow.Step(100*time.Millisecond, in)
		for range 25 {
			fast.Step(4*time.Millisecond, in)
		}
	}
	if slow.Lantern != fast.Lantern || slow.Flies[0] != fast.Flies[0] || slow.TimeLeft != fast.TimeLeft {
		t.Errorf("%+v differs from %+v", slow, fast)
	}
}
