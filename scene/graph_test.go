package scene_test

import (
	"errors"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

func add(t *testing.T, parent *scene.Dummy, nodes ...scene.Node) {
	t.Helper()
	if err := parent.Add(nodes...); err != nil {
		t.Fatal(err)
	}
}

func TestChildren(t *testing.T) {
	root, other := scene.NewDummy(), scene.NewDummy()
	a, b, c := scene.NewSprite(nil), scene.NewSprite(nil), scene.NewSprite(nil)
	add(t, other, c)
	add(t, root, a, b, a)
	root.Remove(other)
	root.Remove(nil)
	if err := root.AddBehind(c, a); err != nil || !slices.Equal(root.Children(), []scene.Node{b, c, a}) || other.Len() != 0 || c.Parent() != root {
		t.Errorf("%v: %v", err, root.Children())
	}
}

func TestACycleOrNilAddsNothing(t *testing.T) {
	root, child := scene.NewDummy(), scene.NewDummy()
	add(t, root, child)
	for bad, want := range map[scene.Node]error{root: scene.ErrCycle, child: scene.ErrCycle, nil: scene.ErrNotNode, (*scene.Sprite)(nil): scene.ErrNotNode} {
		if err := child.Add(scene.NewDummy(), bad); !errors.Is(err, want) || child.Len() != 0 {
			t.Errorf("%v, with %d children", err, child.Len())
		}
	}
}

func TestOnlyVisibleChangesMoveTheRevision(t *testing.T) {
	root, page, sprite := scene.NewDummy(), scene.NewDummy(), scene.NewSprite(nil)
	add(t, root, page)
	add(t, page, sprite)
	nan := float32(math.NaN())
	for i, c := range []struct {
		change func()
		moves  bool
	}{
		{func() { sprite.SetPosition(1, 2) }, true},
		{func() { sprite.SetPosition(1, 2); sprite.SetAlpha(7) }, false},
		{func() {
			sprite.SetPosition(nan, 0)
			sprite.SetSize(1, nan)
			sprite.SetRotation(nan)
			page.SetAlpha(nan)
		}, false},
		{func() { page.SetVisible(false) }, true},
		{func() { sprite.SetAlpha(0.5); page.SetVisible(false) }, false},
		{func() { page.SetVisible(true) }, true},
		{page.Clear, true},
	} {
		before := root.Revision()
		if c.change(); root.Revision() != before != c.moves {
			t.Errorf("change %d: the revision went from %d to %d", i, before, root.Revision())
		}
	}
}

func TestSpriteSize(t *testing.T) {
	m, _ := matlib.New().AddImage("a", image.NewGray(image.Rect(0, 0, 40, 20)))
	sprite := scene.NewSprite(m)
	for _, c := range []struct {
		change func()
		want   [2]float32
	}{
		{func() {}, [2]float32{40, 20}},
		{func() { m.SetDensity(2) }, [2]float32{20, 10}},
		{func() { sprite.SetLook(scene.Look{Source: image.Rect(30, 0, 99, 4)}) }, [2]float32{5, 2}},
		{func() { sprite.SetSize(-1, 7) }, [2]float32{0, 7}},
	} {
		c.change()
		if w, h := sprite.Size(); [2]float32{w, h} != c.want {
			t.Errorf("%v x %v, want %v", w, h, c.want)
		}
	}
}

func TestHitTesting(t *testing.T) {
	root, page, back, front := scene.NewDummy(), scene.NewDummy(), scene.NewSprite(nil), scene.NewSprite(nil)
	add(t, root, page)
	add(t, page, back, front)
	page.SetPosition(100, 100)
	page.SetScale(2, 2)
	page.SetClip(scene.Rect{W: 40, H: 40})
	back.SetSize(50, 50)
	front.SetSize(20, 10)
	front.SetPivot(10, 5)
	front.SetRotation(math.Pi / 2)
	for at, want := range map[[2]float32]scene.Node{{120, 125}: front, {102, 110}: back, {179, 179}: back, {180, 150}: nil, {120, 95}: nil} {
		if got := root.HitTest(at[0], at[1]); got != want {
			t.Errorf("at %v: %p, want %p", at, got, want)
		}
	}
	whole := scene.Rect{W: 50, H: 50}
	if got := [2]scene.Rect{back.ToScene(whole), back.Exposed(whole)}; got != [2]scene.Rect{{X: 100, Y: 100, W: 100, H: 100}, {X: 100, Y: 100, W: 80, H: 80}} {
		t.Errorf("the boxes are %v", got)
	}
	if page.SetAlpha(0); root.HitTest(150, 150) != nil || back.Hits(whole, 150, 150) {
		t.Error("an invisible page is hit")
	}
}
