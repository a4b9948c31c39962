package glpage_test

import (
	"errors"
	"image"
	"reflect"
	"testing"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/matlib"
)

type (
	notAPage    struct{ X int }
	nilBase     struct{ *glpage.GLBasePage }
	nilInner    struct{ glpage.Page }
	wrongHook   struct{ glpage.GLBasePage }
	wrongUpdate struct{ glpage.GLBasePage }
	bare        struct{ glpage.BasePage }
)

func (*wrongHook) OnEnter(int)      {}
func (*wrongUpdate) Update(float32) {}

func TestOneEntryForEachType(t *testing.T) {
	r := newRig(t)
	page, err := r.m.RegisterPage(reflect.TypeFor[*D]())
	r.ok(err)
	found, _ := r.m.PageByType(typeD)
	want(t, found, page)
	wantError(t, second(r.m.RegisterPage(typeD)), glpage.ErrRegistered, "D")
	wantError(t, r.m.RegisterInstance(&A{}), glpage.ErrRegistered, "A")
	wantError(t, second(glpage.Push[bare](r.m)), glpage.ErrNotRegistered, "bare")
	want(t, len(r.m.Registered()), 4)
}

func TestWhatIsNoPageIsNamedAndRefused(t *testing.T) {
	r := newRig(t)
	for kind, says := range map[reflect.Type][]string{
		nil:                            {"nil"},
		reflect.TypeFor[int]():         {"int"},
		reflect.TypeFor[**A]():         {"A"},
		reflect.TypeFor[notAPage]():    {"notAPage", "embed"},
		reflect.TypeFor[nilBase]():     {"nilBase", "nil pointer"},
		reflect.TypeFor[nilInner]():    {"nilInner"},
		reflect.TypeFor[wrongHook]():   {"wrongHook", "OnEnter", "func(int)"},
		reflect.TypeFor[wrongUpdate](): {"wrongUpdate", "Update", "func(float32)"},
	} {
		wantError(t, second(r.m.RegisterPage(kind)), glpage.ErrNotPage, says...)
		wantError(t, second(r.m.Push(kind)), glpage.ErrNotRegistered)
	}
	wantError(t, r.m.PushInstance(nil), glpage.ErrNotPage)
	wantError(t, r.m.RegisterInstance((*D)(nil)), glpage.ErrNotPage, "D")
	wantError(t, glpage.Ask[bool](r.m, (*question)(nil), nil), glpage.ErrNotPage)
	wantError(t, glpage.NewPageManager(nil, nil).PushInstance(r.a), glpage.ErrRegistered, "in use")
	wantError(t, new(D).Show(), glpage.ErrNotRegistered)
}

func TestAFailedPageLeavesNothingBehind(t *testing.T) {
	r, page, cause := newRig(t), &D{}, errors.New("no logo")
	page.init = func() error {
		_, err := r.m.Library().AddImage("panel", image.NewRGBA(image.Rect(0, 0, 1, 1)))
		page.After(ms, func() { t.Error("its timer fired") })
		return errors.Join(err, cause)
	}
	wantError(t, r.m.RegisterInstance(page), cause, "page D")
	wantError(t, second(r.m.Library().Material("panel")), matlib.ErrNotFound)
	want(t, r.m.IsRegistered(typeD), false)
	want(t, r.m.Parent().Len(), 0)

	cause = nil
	r.ok(r.m.RegisterInstance(page))
}

func TestBuildingMustNotNavigate(t *testing.T) {
	r := newRig(t)
	r.show(typeA)
	wantError(t, r.m.PushInstance(&D{probe{init: func() error { return second(r.m.Push(typeB)) }}}), glpage.ErrBuilding, "D")
	wantError(t, r.m.PushInstance(&D{probe{configure: func(*glpage.Options) { r.m.Clear() }}}), glpage.ErrBuilding, "D")
	r.WantStack("A")
}

func TestAFactoryBuildsForEachEntry(t *testing.T) {
	r, built := newRig(t), 0
	var failure error
	r.ok(glpage.RegisterFactory(r.m, func() (*D, error) { built++; return &D{probe{log: &r.log}}, failure }))
	r.show(typeA, typeD)
	r.must(r.m.Pop())
	r.tick(100 * ms)
	r.show(typeD) // before it was disposed
	want(t, built, 1)

	first, _ := r.m.Pop()
	r.Settle()
	r.wantHooks("D.Blur D.Leave A.Focus D.Hidden D.Dispose")
	wantError(t, r.m.PushInstance(first), glpage.ErrDisposed)
	_, alive := r.m.PageByType(typeD)
	want(t, alive, false)

	failure = errors.New("no level")
	wantError(t, second(r.m.Switch(typeD)), failure, "page D")
	r.WantStack("A")
	want(t, built, 2)
}

func TestInstancesOfOneType(t *testing.T) {
	r := newRig(t)
	lower, upper := &D{}, &D{}
	upper.init = func() error {
		material, err := r.m.Library().AddImage("own", image.NewRGBA(image.Rect(0, 0, 1, 1)))
		upper.Own(material)
		return err
	}
	r.ok(errors.Join(r.m.PushInstance(lower), r.m.PushInstance(upper), r.a.Show()))
	removed, _ := r.m.PopPage(typeD)
	want[glpage.Page](t, removed, upper)
	r.Settle()
	r.WantStack("D > A")
	wantError(t, second(r.m.Library().Material("own")), matlib.ErrNotFound)
}

func TestNames(t *testing.T) {
	r := newRig(t, func(o *glpage.Options) { o.Name = "Title" }, func(o *glpage.Options) { o.Name = "C" })
	kind, err := r.m.TypeByName("Title")
	r.ok(err)
	want(t, kind, typeA)
	wantError(t, second(r.m.TypeByName("A")), glpage.ErrNotRegistered)
	wantError(t, second(r.m.TypeByName("C")), nil, "glpage_test.B", "glpage_test.C")
}

func TestPageList(t *testing.T) {
	var list glpage.PageList
	first, last := &A{}, &A{}
	for _, page := range []glpage.Page{first, &B{}, nil, last, &C{}} {
		list.Add(page)
	}
	want(t, list.IndexOf(reflect.TypeFor[*A]()), 2)
	deleted, _ := list.Delete(typeA)
	want[glpage.Page](t, deleted, last)
	list.Delete(typeB)
	found, _ := list.Get(typeA)
	want[glpage.Page](t, found, first)
	want(t, [3]int{list.Len(), list.IndexOf(typeC), list.IndexOf(typeB)}, [3]int{2, 1, -1})
}
