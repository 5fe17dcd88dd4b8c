package page

import (
	"math"
	"slices"

	"pathcrawl/render/internal/letter"
)

// A grid is a table's measures. Widths are in ems, and have no padding in them.
type grid struct {
	size   float64
	widths []float64
	// heads is nil for a list.
	heads [][]line
}

// A cell's padding, in ems: on each side, and above and below.
const padSide, padEnd = 0.4, 0.17

// shortRow is the most lines of a row that are kept together.
const shortRow = 5

// Table sets rows of cells, under heads that come again on each page. With no heads it is a list, whose first column is of labels.
func (s *Typesetter) Table(heads []string, rows [][]Text) {
	cells := make([][]text, len(rows), len(rows)+1)
	for i, row := range rows {
		for _, cell := range row {
			cells[i] = append(cells[i], s.measure(cell))
		}
	}
	var top []text
	for _, head := range heads {
		top = append(top, s.plain(head, letter.Bold, Accent))
	}
	g := s.fit(append(cells, top), len(heads) > 0)
	g.heads = g.wrap(top)
	// A table does not start with a row or two at the foot of a page.
	var opening float64
	for _, row := range cells[:min(3, len(cells))] {
		opening += g.height(min(shortRow, depth(g.wrap(row))))
	}
	s.open(g, opening)
	for i, row := range cells {
		s.row(g, g.wrap(row), i)
	}
	s.y += s.size / 2
}

// fit shares the page's width among the columns, and makes the type smaller if their words would not fit otherwise.
func (s *Typesetter) fit(rows [][]text, headed bool) grid {
	// bulk is how much text a column has.
	var least, most, bulk []float64
	for _, row := range rows {
		for column, cell := range row {
			if column == len(least) {
				least, most, bulk = append(least, 1), append(most, 1), append(bulk, 1)
			}
			for _, l := range cell {
				most[column], bulk[column] = max(most[column], l.ems()), bulk[column]+l.ems()
				for _, p := range l {
					least[column] = max(least[column], p.width)
				}
			}
		}
	}
	if !headed && len(least) > 0 {
		least[0] = max(s.LabelWidth, min(most[0], longestWord))
	}
	g, padding := grid{size: s.size, widths: least}, 2*padSide*float64(len(least))
	if headed {
		g.size *= 0.92
	}
	g.size = min(g.size, s.width/(sum(least)+padding))
	// Each step goes to the column that runs to the most lines, with some favour to narrow ones.
	need := func(column int) float64 { return bulk[column] / math.Pow(g.widths[column], 1.5) }
	const step = 0.25
	spare := s.width/g.size - padding - sum(least)
	for spare > 0 {
		neediest := -1
		for i, width := range g.widths {
			if width < most[i] && (neediest < 0 || need(i) > need(neediest)) {
				neediest = i
			}
		}
		if neediest < 0 {
			break
		}
		more := min(step, spare)
		g.widths[neediest], spare = g.widths[neediest]+more, spare-more
	}
	for i := 0; headed && i < len(g.widths); i++ {
		g.widths[i] += spare * most[i] / sum(most)
	}
	return g
}

func sum(numbers []float64) (total float64) {
	for _, n := range numbers {
		total += n
	}
	return total
}

func (g grid) wrap(row []text) (cells [][]line) {
	for column, cell := range row {
		cells = append(cells, cell.wrapped(g.widths[column]))
	}
	return cells
}

func depth(cells [][]line) (lines int) {
	for _, cell := range cells {
		lines = max(lines, len(cell))
	}
	return lines
}

func (g grid) height(lines int) float64 { return (leading*float64(lines) + 2*padEnd) * g.size }

// row keeps a short row on one page, and lets a long one run on to the next.
func (s *Typesetter) row(g grid, cells [][]line, index int) {
	for from, lines := 0, depth(cells); from < lines; {
		if needed := g.height(min(shortRow, lines-from)); needed > s.room() {
			s.open(g, needed)
		}
		to := min(lines, from+max(1, int(((s.floor-s.y)/g.size-2*padEnd)/leading+1e-6)))
		if g.heads != nil && index%2 == 1 {
			s.fill(s.left, s.y, s.width, g.height(to-from), tinted)
		}
		s.cells(g, cells, from, to)
		from = to
	}
}

// open makes room for some height of a table, and sets any heads above it.
func (s *Typesetter) open(g grid, height float64) {
	// Heads that filled the page would leave no room for rows.
	const deepest = 8
	lines := min(deepest, depth(g.heads))
	if lines == 0 {
		s.reserve(height)
		return
	}
	s.reserve(height + g.height(lines))
	heads := slices.Clone(g.heads)
	for i, head := range heads {
		heads[i] = append(make([]line, max(0, lines-len(head))), head...)
	}
	s.cells(g, heads, 0, lines)
	s.fill(s.left, s.y-0.8, s.width, 0.8, Accent)
}

// cells sets some of the lines of each of a row's cells.
func (s *Typesetter) cells(g grid, cells [][]line, from, to int) {
	x := s.left + padSide*g.size
	for column, cell := range cells {
		for i := from; i < min(to, len(cell)); i++ {
			left := x
			if g.heads == nil && column == 0 {
				left += (g.widths[0] - cell[i].ems() - padSide) * g.size
			}
			s.write(cell[i], left, s.y+(padEnd+leading*float64(i-from))*g.size, g.size)
		}
		x += (g.widths[column] + 2*padSide) * g.size
	}
	s.y += g.height(to - from)
}
