package field

import "slices"

// A Role is what a point does with water.
type Role uint8

// Water runs over a Slope, is gone at a Sink, and never enters a Dam. Points of Pool that touch have one way out.
const (
	Slope Role = iota
	Sink
	Dam
	Pool
)

// Nowhere stands for no point.
const Nowhere = -1

// A Drainage says where each point's water goes.
type Drainage struct {
	// Down is each point's lower neighbour. It is Nowhere for a sink, and for a point that cannot reach one.
	Down []int
	// Order lists the points that drain, each after the one that it drains to.
	Order []int
}

// Drain floods the heights upward from the sinks, lowest first, so that water leaves each hollow by its lowest sill.
// The border is a dam.
func (f Field) Drain(roles []Role) Drainage {
	d := Drainage{Down: slices.Repeat([]int{Nowhere}, len(roles)), Order: make([]int, 0, len(roles))}
	around := [8]int{1, -1, f.Cols, -f.Cols, f.Cols + 1, -f.Cols - 1, f.Cols - 1, 1 - f.Cols}
	waiting := make([]bool, len(roles))
	for i, role := range roles {
		waiting[i] = (role == Slope || role == Pool) && !f.OnBorder(i)
	}
	var shore lowestFirst
	for i, role := range roles {
		if role == Sink && !f.OnBorder(i) && slices.ContainsFunc(around[:], func(step int) bool { return waiting[i+step] }) {
			shore.push(f.Values[i], i)
		}
	}
	var claim func(i, down int)
	claim = func(i, down int) {
		waiting[i], d.Down[i], d.Order = false, down, append(d.Order, i)
		shore.push(f.Values[i], i)
		for _, step := range around {
			if roles[i] == Pool && roles[i+step] == Pool && waiting[i+step] {
				claim(i+step, i)
			}
		}
	}
	for len(shore) > 0 {
		i := shore.pop()
		for _, step := range around {
			if waiting[i+step] {
				claim(i+step, i)
			}
		}
	}
	return d
}

// Flow sums the rain downstream.
func (d Drainage) Flow(rain Field) Field {
	flow := Field{rain.Lattice, slices.Clone(rain.Values)}
	for _, i := range slices.Backward(d.Order) {
		flow.Values[d.Down[i]] += flow.Values[i]
	}
	return flow
}

// Streams returns the points of each stream that gathers at least the flow mouth, from where it has the flow spring
// down to a sink or a greater stream. Each comes after the one that it joins.
func (d Drainage) Streams(flow Field, spring, mouth float32) (streams [][]int) {
	chief := slices.Repeat([]int{Nowhere}, len(d.Down))
	for _, i := range d.Order {
		if down := d.Down[i]; chief[down] == Nowhere || flow.Values[i] > flow.Values[chief[down]] {
			chief[down] = i
		}
	}
	for _, i := range d.Order {
		down := d.Down[i]
		if flow.Values[i] < mouth || chief[down] == i && d.Down[down] != Nowhere {
			continue
		}
		stream := []int{down}
		for up := i; up != Nowhere && flow.Values[up] >= spring; up = chief[up] {
			stream = append(stream, up)
		}
		slices.Reverse(stream)
		streams = append(streams, stream)
	}
	return streams
}

// lowestFirst is a binary heap of points. It avoids container/heap, which would allocate for each one.
type lowestFirst []queued

type queued struct {
	height float32
	point  int32
}

func (h *lowestFirst) push(height float32, point int) {
	*h = append(*h, queued{height, int32(point)})
	for q, k := *h, len(*h)-1; k > 0 && q[k].height < q[(k-1)/2].height; k = (k - 1) / 2 {
		q[k], q[(k-1)/2] = q[(k-1)/2], q[k]
	}
}

func (h *lowestFirst) pop() int {
	q := *h
	lowest := q[0]
	q[0], q = q[len(q)-1], q[:len(q)-1]
	for k, child := 0, 1; child < len(q); k, child = child, 2*child+1 {
		if child+1 < len(q) && q[child+1].height < q[child].height {
			child++
		}
		if q[k].height <= q[child].height {
			break
		}
		q[k], q[child] = q[child], q[k]
	}
	*h = q
	return int(lowest.point)
}
