package menu

import (
	"cmp"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
)

// Loading is a page for a glpage.Load: a progress bar with a button to cancel,
// or the error with a button to go back.
type Loading struct {
	Page
	progress *Progress
}

// Parts implements glpage.Page.
func (l *Loading) Parts() []glpage.Hooks {
	return l.with(&part{
		configure: func(o *glpage.Options) { o.Anywhere = true },
		enter: func() {
			l.Title, l.progress = cmp.Or(l.Title, "Loading…"), NewProgress("Progress")
			l.SetCard(l.progress).AddFooter(NewButton("Cancel", l.Close))
			l.SetPrompts(Prompt{Action: input.Back, Label: "Cancel"})
		},
	})
}

// ShowLoad implements glpage.LoadingPage.
func (l *Loading) ShowLoad(progress float32, err error) {
	l.progress.SetValue(progress)
	if err != nil {
		defer func(title Text) { l.Title = title }(l.Title)
		l.Title = "Loading failed"
		l.SetCard(Styled(Literal(err.Error()), Style{Tone: Warning})).AddFooter(NewButton("Back", l.Close))
		l.SetPrompts(Prompt{Action: input.Back, Label: "Back"})
	}
}
