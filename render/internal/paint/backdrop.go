package paint

// boughtGround draws the picture that is played on, in place of the map's own ground.
func (c *canvas) boughtGround() { c.Palette.Straw.Fill(c.image, c.image.Rect, 1) }

// faintPicture lets a picture that is traced over show through what has been painted.
func (c *canvas) faintPicture() {}

// bought is what a painter's canvases share of its picture.
type bought struct{}
