package paint

// Costs are estimates of drawing time, in blended pixels. They are a software
// rasteriser's, where the choice matters most.
const (
	quadCost   = 1000 // setting a quad up
	solidCost  = 0.5  // a pixel that needs no blending
	slowCost   = 1.4  // on top, for one of a Slow quad
	filterCost = 5    // on top instead, for one of a Filtered quad
	copyCost   = 0.4  // a pixel of an opaque layer
	clearCost  = 0.3
	passCost   = 30000 // switching to a layer and back
)

func (it *Item) cost(pixels Box) float64 {
	area := float64(pixels.X1-pixels.X0) * float64(pixels.Y1-pixels.Y0)
	weight := 1.0
	if it.Solid {
		weight = solidCost
	}
	if it.Filtered {
		weight += filterCost
	} else if it.Slow {
		weight += slowCost
	}
	return quadCost + area*weight
}

// Cost estimates the drawing of a range of quads.
func (l *List) Cost(from, to int) float64 {
	if l.Covers(from, to) {
		from = l.Floor
	}
	return l.costs[to] - l.costs[from]
}

// RepairCost estimates the drawing of some pixels of a range. It may stop
// counting at limit.
func (l *List) RepairCost(from, to int, boxes []Box, limit float64) float64 {
	if len(boxes) == 0 {
		return 0
	}
	if l.Covers(from, to) {
		from = l.Floor
	}
	total := float64(passCost)
	for _, box := range boxes {
		for i := from; i < to && total < limit; i++ {
			if item := &l.Items[i]; item.Box.Overlaps(box) {
				total += item.cost(item.Box.Intersect(box))
			}
		}
	}
	return total
}

// Heavy reports whether drawing the list costs far more than showing it as a layer.
func (l *List) Heavy() bool { return l.Cost(0, len(l.Items)) > 4*(l.Bounds.Area()+passCost) }
