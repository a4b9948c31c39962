//go:build unix

package settings_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/glpages/glpages/glpage/settings"
)

// TestMain lets the test binary play a copy of the game.
func TestMain(m *testing.M) {
	path := os.Getenv("SETTINGS_TEST_FILE")
	if path == "" {
		os.Exit(m.Run())
	}
	store, _ := settings.Open(path, defaults, settings.Format{})
	saves := map[string]int{"forever": 1 << 30, "fifty": 50, "full": 1}[os.Args[1]]
	if os.Args[1] == "full" { // writes fail half-way, as on a full disk
		signal.Ignore(syscall.SIGXFSZ)
		_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: 1000})
	}
	for range saves {
		fmt.Println(store.Update(func(d *data) {
			d.Volume++
			d.Name = strings.Repeat(fmt.Sprint(d.Volume, ";"), 2000)
		}))
	}
}

func game(path, mode string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], mode)
	cmd.Env = append(os.Environ(), "SETTINGS_TEST_FILE="+path, "GORACE=atexit_sleep_ms=0")
	return cmd
}

func TestTwoHundredKillsInMidWrite(t *testing.T) {
	path, random, last := file(t, clean), rand.New(rand.NewPCG(1, 1)), 0.0
	for range 200 {
		cmd := game(path, "forever")
		output, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		first, _ := bufio.NewReader(output).ReadString('\n') // from now on it does nothing but save
		time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
		_, _ = cmd.Process.Kill(), cmd.Wait()
		store := open(t, path)
		d := store.Get()
		if first != "<nil>\n" || len(store.Problems()) > 0 || d.Volume <= last || d.Name != strings.Repeat(fmt.Sprint(d.Volume, ";"), 2000) {
			t.Fatalf("after %q: %v, volume %v after %v", first, store.Problems(), d.Volume, last)
		}
		last = d.Volume
	}
}

func TestTwoCopiesLoseNothing(t *testing.T) {
	path := file(t, clean)
	copies := []*exec.Cmd{game(path, "fifty"), game(path, "fifty")}
	for _, step := range []func(*exec.Cmd) error{(*exec.Cmd).Start, (*exec.Cmd).Wait} {
		for _, cmd := range copies {
			if err := step(cmd); err != nil {
				t.Fatal(err)
			}
		}
	}
	if volume := open(t, path).Get().Volume; volume != 100.5 {
		t.Errorf("100 saves of one step each gave %v", volume)
	}
}

func TestAFullDiskKeepsTheOldFile(t *testing.T) {
	path := file(t, clean)
	if said, err := game(path, "full").Output(); err != nil || !strings.Contains(string(said), "settings.toml") || read(path) != clean {
		t.Errorf("%v; it said %q and left:\n%.200s", err, said, read(path))
	}
}
