package dice

// Open rolls the open dice: two ten-sided dice numbered 0 to 9, with each 0
// replaced by two more. The faces include the zeros.
func (s Stream) Open() (total int, faces []int, next Stream) {
	for left := 2; left > 0; left-- {
		var face int
		face, s = s.Roll(10)
		face %= 10
		if face == 0 {
			left += 2
		}
		total, faces = total+face, append(faces, face)
	}
	return total, faces, s
}
