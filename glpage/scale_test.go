package glpage

import (
	"fmt"
	"reflect"
	"testing"
	"time"
)

type filler struct{ GLBasePage }

// crowded returns a manager with n registered types, all but one settled on the
// stack, and that one. The types are made up, as no program has 10,000.
func crowded(t testing.TB, n int) (m *PageManager, spare reflect.Type) {
	m = NewPageManager(nil, nil)
	for i := range n {
		spare = reflect.ArrayOf(i, reflect.TypeFor[byte]())
		err := m.register(spare, &filler{})
		if err == nil && i < n-1 {
			_, err = m.ForcedPush(spare)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return m, spare
}

func operations(m *PageManager, spare reflect.Type) map[string]func() {
	return map[string]func(){
		"PushPop": func() {
			_, pushed := m.Push(spare)
			m.Fail(pushed)
			m.Fail(m.Update(time.Second))
			_, popped := m.Pop()
			m.Fail(popped)
			m.Fail(m.Update(time.Second))
		},
		"Lookup": func() { m.PageByType(spare) },
		"Update": func() { m.Fail(m.Update(time.Millisecond)); m.NextDue() },
	}
}

func TestWarmCallsDoNotAllocate(t *testing.T) {
	m, spare := crowded(t, 1000)
	for name, operation := range operations(m, spare) {
		if n := testing.AllocsPerRun(100, operation); n > 0 || m.Update(0) != nil {
			t.Errorf("%s allocates %v times, or fails", name, n)
		}
	}
}

func BenchmarkManager(b *testing.B) {
	for _, name := range []string{"PushPop", "Lookup", "Update"} {
		for _, n := range []int{10, 10_000} {
			operation := operations(crowded(b, n))[name]
			operation()
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					operation()
				}
			})
		}
	}
}
