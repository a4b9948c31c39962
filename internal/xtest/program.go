package xtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Build compiles a main package, and returns the program's path.
func Build(t *testing.T, pkg string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	if output, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return path
}

// A Program is running on a screen.
type Program struct {
	*Screen
	Process *os.Process
	Window  string // its X identifier

	stdout, stderr string
	ended          chan struct{}
	code           int
}

// Start runs a program in an empty folder, and waits until its window has the focus.
func (s *Screen) Start(title, path string, args ...string) *Program {
	s.t.Helper()
	folder := s.t.TempDir()
	p := &Program{Screen: s, stdout: filepath.Join(folder, "stdout"), stderr: filepath.Join(folder, "stderr"), ended: make(chan struct{})}
	create := func(name string) *os.File {
		file, err := os.Create(name)
		s.check(err)
		s.t.Cleanup(func() { _ = file.Close() })
		return file
	}
	cmd := s.command(path, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, create(p.stdout), create(p.stderr)
	s.check(cmd.Start())
	p.Process = cmd.Process
	go func() {
		_ = cmd.Wait() // the code says how it went
		p.code = cmd.ProcessState.ExitCode()
		close(p.ended)
	}()
	s.t.Cleanup(func() {
		_ = p.Process.Kill()
		if <-p.ended; s.t.Failed() {
			s.t.Logf("stdout:\n%s\nstderr:\n%s", strings.Join(p.Lines(), "\n"), p.Stderr())
		}
	})
	s.Await("the window "+title, func() bool {
		p.Window, _ = s.Try("getwindowfocus")
		name, _ := s.Try("getwindowname", p.Window)
		return name == title || p.Ended()
	})
	return p
}

// Ended reports whether the program has exited.
func (p *Program) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Lines returns what the program has printed to stdout.
func (p *Program) Lines() []string {
	output, _ := os.ReadFile(p.stdout)
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

// Stderr returns what it has printed there. GL errors are among it.
func (p *Program) Stderr() string {
	output, _ := os.ReadFile(p.stderr)
	return string(output)
}

// WantCleanExit waits for the program to end, with code 0 and a silent stderr.
func (p *Program) WantCleanExit() {
	p.t.Helper()
	if p.Await("the program to end", p.Ended); p.code != 0 || p.Stderr() != "" {
		p.t.Fatalf("exit code %d, and on stderr:\n%s", p.code, p.Stderr())
	}
}
