package menu

import (
	"time"

	"github.com/glpages/glpages/glpage"
)

// revertAfter is how many seconds a player has to keep a new video mode.
const revertAfter = 10

// SetVideo changes the video mode through the host, and saves what changed.
func (k *Kit) SetVideo(change func(*glpage.Video)) {
	if before, after, ok := k.applyVideo(change); ok {
		k.saveVideo(before, after)
	}
}

// TryVideo is SetVideo for a mode that may not work. It asks whether to keep
// it, and goes back after 10 seconds. Until it is kept, nothing is saved.
func (k *Kit) TryVideo(change func(*glpage.Video)) {
	before, after, ok := k.applyVideo(change)
	if !ok {
		return
	}
	decide := func(keep, _ bool) {
		if keep {
			k.saveVideo(before, after)
		} else {
			k.applyVideo(func(v *glpage.Video) { *v = before })
		}
	}
	box := &MessageBox[bool]{Answers: []Answer[bool]{{"Revert", false}, {"Keep", true}}}
	box.Title = "Keep this video mode?"
	left := revertAfter
	count := func() { box.SetMessage(Text("Going back in {{.Count}} seconds.").Count(left)) }
	count()
	box.Every(time.Second, func() {
		if left--; left == 0 {
			box.Close()
		} else {
			count()
		}
	})
	if err := glpage.Ask(k.manager, box, decide); err != nil {
		decide(false, false)
	}
}

func (k *Kit) applyVideo(change func(*glpage.Video)) (before, after glpage.Video, ok bool) {
	host := k.manager.Host()
	before = host.Video()
	after = before
	change(&after)
	if after == before {
		return before, after, false
	}
	err := host.SetVideo(after)
	if err != nil {
		k.config.OnProblem(err)
		k.Notify("That video mode does not work here.")
	}
	k.refresh()
	return before, after, err == nil
}

// saveVideo leaves the other fields as they are saved: the window's size may be
// for this run only.
func (k *Kit) saveVideo(before, after glpage.Video) {
	k.save(func(s *Settings) {
		v := &s.Video
		if after.Width != before.Width || after.Height != before.Height {
			v.Width, v.Height = after.Width, after.Height
		}
		saveChanged(&v.Monitor, before.Monitor, after.Monitor)
		saveChanged(&v.Fullscreen, before.Fullscreen, after.Fullscreen)
		saveChanged(&v.VSync, before.VSync, after.VSync)
		saveChanged(&v.UIScale, before.UIScale, after.UIScale)
	})
}

func saveChanged[T comparable](saved *T, before, after T) {
	if before != after {
		*saved = after
	}
}
