package glpage

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
)

// jobs is the one part of a family that other goroutines touch.
type jobs struct {
	mu      sync.Mutex
	host    Host // written under mu, by the manager's goroutine alone
	posted  []func()
	stopped bool

	// These belong to the manager's goroutine.
	running  sync.WaitGroup
	active   int
	finished []func() // waiting for their materials to reach the GPU
	ctx      context.Context
	cancel   context.CancelFunc
}

// Post has a function called in the next Update, and wakes the loop. It is safe
// from any goroutine. After Close it does nothing.
func (m *PageManager) Post(call func()) { m.jobs.post(call) }

func (j *jobs) post(call func()) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if call != nil && !j.stopped {
		j.posted = append(j.posted, call)
		j.host.Wake()
	}
}

func (j *jobs) ready() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.posted)+len(j.finished) > 0
}

func (j *jobs) context() context.Context {
	if j.ctx == nil {
		j.ctx, j.cancel = context.WithCancel(context.Background())
	}
	return j.ctx
}

func (f *family) runPosted() {
	j := &f.jobs
	j.mu.Lock()
	calls := j.posted
	j.posted = nil
	j.mu.Unlock()
	f.runEach(calls)
	if len(j.finished) > 0 && (j.stopped || !j.host.Uploading()) {
		calls, j.finished = j.finished, nil
		f.runEach(calls)
	}
}

func (f *family) runEach(calls []func()) {
	for _, call := range calls {
		f.current = nil
		call()
	}
}

// Working reports whether a loader, or work given to [BasePage.Go], is running.
// It will Post when it ends.
func (m *PageManager) Working() bool { return m.jobs.active > 0 }

// Go runs work on another goroutine, and then done on the manager's, once the
// materials that work added have reached the GPU. A panic becomes a
// [PanicError]. Disposing of the page cancels ctx, and done is still called.
// The page must have a manager.
func (p *BasePage) Go(work func(ctx context.Context) error, done func(error)) {
	j := &p.manager.jobs
	if p.ctx == nil {
		p.ctx, p.cancel = context.WithCancel(j.context())
	}
	if p.disposed {
		p.cancel()
	}
	j.start(p.ctx, p.options.Name, work, done)
}

func (j *jobs) start(ctx context.Context, name string, work func(context.Context) error, done func(error)) {
	if j.stopped {
		return
	}
	j.active++
	j.running.Go(func() {
		err := errors.New("the work exited its goroutine")
		defer func() {
			if cause := recover(); cause != nil {
				err = &PanicError{name, fmt.Sprint(cause), debug.Stack()}
			}
			j.post(func() {
				if j.active--; done != nil {
					j.finished = append(j.finished, func() { done(err) })
				}
			})
		}()
		err = work(ctx)
	})
}

func (f *family) stopJobs() {
	j := &f.jobs
	if j.cancel != nil {
		j.cancel()
	}
	j.running.Wait()
	j.mu.Lock()
	j.stopped = true
	j.mu.Unlock()
	f.runPosted()
}
