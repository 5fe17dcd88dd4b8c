package symbol

import (
	"slices"

	"pathcrawl/render/internal/ink"
)

// house shows its gable on the left and its long side on the right.
func (p *pen) house(x, ground, width, height float64, roof ink.Colour) {
	left, corner, right := x-width/2, x-width*0.04, x+width/2
	eaves, ridge, apex := ground-height*0.52, ground-height, x-width*0.27
	p.solid(rectangle(corner, eaves, right, ground), p.Buildings.Wall.Mix(p.Buildings.WallShade, 0.7))
	p.solid(polyline(left, ground, left, eaves, apex, ridge, corner, eaves, corner, ground), p.Buildings.Wall)
	p.solid(polyline(apex, ridge, right-width*0.17, ridge, right+0.5, eaves+0.2, corner, eaves+0.2), roof)
	p.opening(apex, ground, width*0.15, height*0.36)
}

// opening is a dark door or window with a round head.
func (p *pen) opening(x, sill, width, height float64) {
	p.fill(archway(x, sill, width, height), p.Ink, 1)
}

func archway(x, sill, width, height float64) path {
	return slices.Concat(arc(x, sill-height+width/2, width/2, width/2, 0.5, 1), polyline(x+width/2, sill, x-width/2, sill))
}

// shaded is masonry whose right side, from some x on, is in shadow.
func (p *pen) shaded(shape path, from float64) {
	p.fill(shape, p.Buildings.Wall, 1)
	shadow := slices.Clone(shape)
	for i := range shadow {
		shadow[i].X = max(shadow[i].X, from)
	}
	p.fill(shadow, p.Buildings.WallShade, 1)
	p.outline(shape)
}

func battlements(left, right, top float64) path {
	const merlon, depth = 1.7, 1.3
	parts := 2*max(1, int((right-left)/merlon/2)) + 1
	var line path
	for i := range parts {
		y, step := top+depth*float64(i%2), (right-left)/float64(parts)
		line = append(line, polyline(left+step*float64(i), y, left+step*float64(i+1), y)...)
	}
	return line
}

func (p *pen) curtainWall(left, right, ground, height float64) {
	p.solid(append(battlements(left, right, ground-height), polyline(right, ground, left, ground)...), p.Buildings.Wall.Mix(p.Buildings.WallShade, 0.3))
}

// keep is a tower with battlements.
func (p *pen) keep(x, ground, width, height float64) {
	half, top := width/2, ground-height
	shape := slices.Concat(polyline(x-half-0.2, ground, x-half, top+3.4, x-half-0.6, top+2.6),
		battlements(x-half-0.6, x+half+0.6, top), polyline(x+half+0.6, top+2.6, x+half, top+3.4, x+half+0.2, ground))
	p.shaded(shape, x+width*0.16)
	p.opening(x-0.2, top+6.4, 1.1, 2.4)
}

// turret is a tower with a pointed roof, which rises above its height.
func (p *pen) turret(x, ground, width, height, spire float64) {
	half, top := width/2, ground-height
	p.shaded(rectangle(x-half, top, x+half, ground), x+width*0.14)
	p.fill(polyline(x-half-0.8, top, x, top-spire, x+half+0.8, top), p.Buildings.Roof, 1)
	p.fill(polyline(x+0.4, top, x, top-spire, x+half+0.8, top), p.Ink, 0.22)
	p.outline(polyline(x-half-0.8, top, x, top-spire, x+half+0.8, top))
	p.opening(x-0.2, top+3.4, 1, 2.1)
}

func (p *pen) banner(x, foot float64) {
	p.line(polyline(x, foot, x, foot-4.6), p.Ink, 0.6, 1)
	flag := polyline(x, foot-4.6, x+4.4, foot-3.6, x, foot-2.4)
	p.fill(flag, p.Buildings.Roof, 1)
	p.line(flag, p.Ink, 0.45, 1)
}

func (p *pen) bush(x, y, radius float64) {
	p.solid(arc(x, y, radius, radius*0.9, 0, 1), p.Plants.Leaves[1])
	p.fill(arc(x, y, radius, radius*0.9, -0.1, 0.35), p.Plants.Shade, 0.4)
}

func (p *pen) mound(half, foot, height float64) {
	brow := polyline(-half, foot, -half*0.6, foot-height*0.6, -half*0.3, foot-height*1.05,
		half*0.3, foot-height*1.05, half*0.6, foot-height*0.6, half, foot).smooth()
	p.wash(brow, p.Relief.Turf, 1, foot-1, foot+1)
	p.wash(append(slices.Clone(brow[len(brow)/2:]), polyline(half*0.25, foot)...), p.Relief.TurfShade, 0.7, foot-2, foot+1)
	p.taperedLine(brow, p.Ink, 1, 0.2, 0.9, 0.9, 1, 0.2)
}
