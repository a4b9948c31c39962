// Package lantern holds the rules of the demo's game, and knows no graphics.
//
// The player flies a lantern and catches fireflies. Catches in quick succession
// build a chain that multiplies their worth. Bats swoop at the lantern, ever
// more often; each hit costs a life and the chain, but a dash knocks them away.
package lantern

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

// The size of the field, and the terms of a round.
const (
	Width     = 960
	Height    = 540
	Lives     = 3
	RoundTime = 2 * time.Minute
	MaxChain  = 8
	ChainTime = 2 * time.Second
	DashRest  = 1200 * time.Millisecond
)

const (
	tick       = time.Second / 240
	seconds    = float32(tick) / float32(time.Second)
	speed      = 330
	dashSpeed  = 900
	dashTime   = 220 * time.Millisecond
	shieldTime = 1500 * time.Millisecond
	catchReach = 34
	hitReach   = 26
	flies      = 5
	flyPoints  = 10
	batPoints  = 25
)

// A Body is something that moves.
type Body struct{ Position, Velocity mgl32.Vec2 }

func (b *Body) move() { b.Position = b.Position.Add(b.Velocity.Mul(seconds)) }

// Input is what the player does.
type Input struct {
	Steer mgl32.Vec2 // at most 1 long; longer counts as 1
	Dash  bool
}

// A Burst is a moment to show: points won, or with 0 a life lost.
type Burst struct {
	Position mgl32.Vec2
	Points   int
}

// A Game is one round. The same seed and input always give the same round.
type Game struct {
	Lantern      Body
	Flies, Bats  []Body
	Score, Lives int
	Chain        int // what the next catch is multiplied by

	// What is left of the round, of the chain, of a dash, of the rest after it,
	// and of the safety after a hit.
	TimeLeft, ChainLeft, Dashing, Resting, Shielded time.Duration

	random  *rand.Rand
	heading mgl32.Vec2
	nextBat time.Duration
	owed    time.Duration // less than a tick
	bursts  []Burst
}

// New starts a round.
func New(seed uint64) *Game {
	g := &Game{
		Lantern: Body{Position: mgl32.Vec2{Width / 2, Height / 2}}, Lives: Lives, Chain: 1, TimeLeft: RoundTime,
		random: rand.New(rand.NewPCG(seed, 1)), heading: mgl32.Vec2{1, 0}, nextBat: 2 * time.Second,
	}
	for range flies {
		g.Flies = append(g.Flies, g.newFly())
	}
	return g
}

// Over reports whether the lives or the time have run out.
func (g *Game) Over() bool { return g.Lives == 0 || g.TimeLeft <= 0 }

// Step lets time pass. The bursts are valid until the next call.
func (g *Game) Step(dt time.Duration, in Input) []Burst {
	g.bursts = g.bursts[:0]
	if length := in.Steer.Len(); length > 0.1 {
		g.heading, in.Steer = in.Steer.Mul(1/length), in.Steer.Mul(1/max(length, 1))
	}
	if in.Dash && g.Resting == 0 && !g.Over() {
		g.Dashing, g.Resting, g.Lantern.Velocity = dashTime, DashRest, g.heading.Mul(dashSpeed)
	}
	for g.owed += dt; g.owed >= tick && !g.Over(); g.owed -= tick {
		for _, left := range [...]*time.Duration{&g.TimeLeft, &g.ChainLeft, &g.Dashing, &g.Resting, &g.Shielded, &g.nextBat} {
			*left = max(*left-tick, 0)
		}
		if g.ChainLeft == 0 {
			g.Chain = 1
		}
		g.fly(in.Steer)
		g.moveFlies()
		g.moveBats()
	}
	return g.bursts
}

func (g *Game) fly(steer mgl32.Vec2) {
	l := &g.Lantern
	if g.Dashing == 0 {
		l.Velocity = l.Velocity.Add(steer.Mul(speed).Sub(l.Velocity).Mul(9 * seconds))
	}
	l.move()
	l.Position = mgl32.Vec2{mgl32.Clamp(l.Position.X(), 16, Width-16), mgl32.Clamp(l.Position.Y(), 24, Height-24)}
}

func (g *Game) near(b *Body, reach float32) bool {
	return b.Position.Sub(g.Lantern.Position).Len() < reach
}

func (g *Game) award(points int, at mgl32.Vec2) {
	g.Score += points * g.Chain
	g.bursts = append(g.bursts, Burst{at, points * g.Chain})
	g.Chain, g.ChainLeft = min(g.Chain+1, MaxChain), ChainTime
}

func (g *Game) between(low, high float32) float32 { return low + (high-low)*g.random.Float32() }

func (g *Game) newFly() Body {
	for {
		if fly := (Body{Position: mgl32.Vec2{g.between(60, Width-60), g.between(80, Height-70)}}); !g.near(&fly, 140) {
			return fly
		}
	}
}

func (g *Game) moveFlies() {
	for i := range g.Flies {
		fly := &g.Flies[i]
		home := mgl32.Vec2{Width / 2, Height / 2}.Sub(fly.Position).Mul(0.02)
		wander := mgl32.Vec2{g.between(-900, 900), g.between(-900, 900)}
		fly.Velocity = fly.Velocity.Add(wander.Add(home).Sub(fly.Velocity).Mul(seconds))
		fly.move()
		fly.Position = mgl32.Vec2{mgl32.Clamp(fly.Position.X(), 20, Width-20), mgl32.Clamp(fly.Position.Y(), 30, Height-30)}
		if g.near(fly, catchReach) {
			g.award(flyPoints, fly.Position)
			*fly = g.newFly()
		}
	}
}

func (g *Game) moveBats() {
	if g.nextBat == 0 {
		late := 1 - float32(g.TimeLeft)/float32(RoundTime)
		from := mgl32.Vec2{float32(g.random.IntN(2))*(Width+80) - 40, g.between(0, Height)}
		g.Bats = append(g.Bats, Body{from, g.Lantern.Position.Sub(from).Normalize().Mul(g.between(190, 230) + 150*late)})
		g.nextBat = time.Duration((1.7 - 1.3*late) * float32(time.Second))
	}
	for i := range g.Bats {
		g.Bats[i].move()
	}
	g.Bats = slices.DeleteFunc(g.Bats, func(bat Body) bool {
		switch x, y := bat.Position.Elem(); {
		case g.Dashing > 0 && g.near(&bat, 1.5*hitReach):
			g.award(batPoints, bat.Position)
		case g.Shielded == 0 && g.near(&bat, hitReach):
			g.Lives, g.Chain, g.Shielded = g.Lives-1, 1, shieldTime
			g.bursts = append(g.bursts, Burst{Position: bat.Position})
		default:
			return x < -60 || x > Width+60 || y < -60 || y > Height+60
		}
		return true
	})
}
