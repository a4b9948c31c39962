package paint

// A Plan splits a list in three. The quads before From are kept in one layer,
// those from To on in another, and those between are drawn in every frame. A
// change inside a layer is repaired there.
type Plan struct{ From, To int }

// A Step is what one frame has to do.
type Step struct {
	Plan
	Under, Over Repair
	// Reserve is how many layers the next frame is likely to use. Allocating them
	// in this one spreads the cost of the switch.
	Reserve int
}

// A Repair says which pixels of a layer are out of date.
type Repair struct {
	All   bool
	Boxes []Box
}

// A Planner chooses the plan for each frame of one list.
//
// It prices a few rival plans alongside the current one, and switches once a
// rival would have saved what it costs to set up. A plan that a frame makes
// dearer than plain drawing is dropped at once; if it had not yet paid for
// itself, the next one must wait twice as long.
type Planner struct {
	step    Step
	count   int // the list's length in the last frame
	rivals  [3]rival
	debt    float64 // what the current plan has yet to earn back
	backoff uint

	under, over []Box // a rival's damage
}

type rival struct {
	live  Plan // around the changes that it was made for
	saved float64
	ready bool // its layers are reserved
}

// Reset returns to plain drawing, as when the layers are lost.
func (p *Planner) Reset() { *p = Planner{count: -1} }

// Next returns the step for the list's latest build, using at most that many
// layers. It is valid until the next call.
func (p *Planner) Next(l *List, layers int) *Step {
	n, s := len(l.Items), &p.step
	plain := Plan{0, n}
	s.Reserve = 0
	s.Under, s.Over = Repair{Boxes: s.Under.Boxes[:0]}, Repair{Boxes: s.Over.Boxes[:0]}
	if p.count != n-l.Shift || s.Plan == (Plan{0, p.count}) || layers == 0 {
		s.Plan = plain
	} else {
		s.Under.Boxes, s.Over.Boxes = damage(l, s.Plan, l.Shift, s.Under.Boxes, s.Over.Boxes)
		s.Plan = s.shifted(l)
	}
	p.count = n
	if layers == 0 {
		return s
	}

	direct := l.Cost(0, n)
	cost := s.price(l, s.Under.Boxes, s.Over.Boxes, direct)
	if cost > direct || s.layers(n) > layers {
		p.adopt(plain, 0)
		cost = direct
	}
	p.debt -= direct - cost
	p.compete(l, cost, layers)
	return s
}

// compete prices the rivals against the cost of this frame.
func (p *Planner) compete(l *List, cost float64, layers int) {
	n := len(l.Items)
	var tried [len(p.rivals)]Plan
	// One rival keeps every change live, one the large ones, and one none.
	for i, smallest := range [...]float64{0, l.Region.Area() / 16, 2 * l.Region.Area()} {
		r := &p.rivals[i]
		r.follow(l, smallest)
		plan := r.live.trimmed(l)
		tried[i] = plan
		if plan == p.step.Plan || plan == (Plan{0, n}) || plan.layers(n) > layers || i > 0 && plan == tried[i-1] {
			*r = rival{}
			continue
		}
		p.under, p.over = damage(l, plan, 0, p.under[:0], p.over[:0])
		gain := cost - plan.price(l, p.under, p.over, cost)
		if gain < cost/8 { // within the error of the estimates
			*r = rival{}
			continue
		}
		setup := plan.price(l, nil, nil, 0) + l.Cost(0, plan.From) + l.Cost(plan.To, n) - cost +
			float64(plan.layers(n))*(passCost+clearCost*l.Region.Area())
		// The frame that shows a change for the first time is never enough to go on.
		if r.saved > 0 && r.saved+gain >= setup*float64(uint(1)<<p.backoff) {
			if r.ready || plan.layers(n) <= p.step.layers(n) {
				p.adopt(plan, setup)
				return
			}
			r.ready, p.step.Reserve = true, max(p.step.Reserve, plan.layers(n))
		}
		r.saved += gain
	}
}

func (p *Planner) adopt(plan Plan, setup float64) {
	if s := &p.step; s.layers(p.count) > 0 {
		if p.debt > 0 {
			p.backoff = min(p.backoff+1, 10)
		} else {
			p.backoff /= 2
		}
	}
	s := &p.step
	s.Under.All, s.Over.All = plan.From != s.From, plan.To != s.To
	s.Plan, p.debt, p.rivals = plan, setup, [len(p.rivals)]rival{}
}

// follow widens the rival's live range to the changes of at least a given area.
func (r *rival) follow(l *List, smallest float64) {
	n := len(l.Items)
	live := Plan{n, n}
	if r.saved > 0 {
		live = r.live.shifted(l)
	}
	before := live
	for _, c := range l.Changes {
		switch {
		case c.Box.Area() < smallest:
		case live == Plan{n, n}:
			live = Plan{c.From, c.To}
		default:
			live = Plan{min(live.From, c.From), max(live.To, c.To)}
		}
	}
	if r.live = live; live != before {
		r.saved, r.ready = 0, false
	}
}

// damage lists the changed pixels of each layer of a plan, which was made for
// a list that has since grown by shift.
func damage(l *List, plan Plan, shift int, under, over []Box) (_, _ []Box) {
	for _, c := range l.Changes {
		if c.From < plan.From {
			under = append(under, c.Box)
		}
		if c.To-shift > plan.To {
			over = append(over, c.Box)
		}
	}
	return under, over
}

// shifted carries a plan over to a list that grew or shrank. Quads of a change
// that touches the live range join it.
func (p Plan) shifted(l *List) Plan {
	if l.Shift == 0 {
		return p
	}
	c := l.Changes[0]
	switch oldEnd := c.To - l.Shift; {
	case c.From < p.From && oldEnd <= p.From:
		return Plan{p.From + l.Shift, p.To + l.Shift}
	case c.From >= p.To && oldEnd > p.To:
		return p
	default:
		return Plan{min(p.From, c.From), max(p.To, oldEnd) + l.Shift}
	}
}

// trimmed leaves out a layer that costs more to show than its quads do.
func (p Plan) trimmed(l *List) Plan {
	n := len(l.Items)
	if p.From <= l.Floor || l.Cost(0, p.From) <= 1.3*layerCost(l, 0, p.From) {
		p.From = 0
	}
	if l.Cost(p.To, n) <= 1.3*layerCost(l, p.To, n) {
		p.To = n
	}
	return p
}

func (p Plan) layers(n int) (count int) {
	if p.From > 0 {
		count++
	}
	if p.To < n {
		count++
	}
	return count
}

// price estimates a frame. It may stop counting at limit.
func (p Plan) price(l *List, under, over []Box, limit float64) float64 {
	n := len(l.Items)
	return layerCost(l, 0, p.From) + l.RepairCost(0, p.From, under, limit) +
		l.Cost(p.From, p.To) +
		layerCost(l, p.To, n) + l.RepairCost(p.To, n, over, limit)
}

func layerCost(l *List, from, to int) float64 {
	if l.Covers(from, to) {
		return copyCost * l.Region.Area()
	}
	return l.BoundsOf(from, to).Area()
}
