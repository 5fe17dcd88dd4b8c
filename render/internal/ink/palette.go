package ink

// Desk lies outside the frame.
const Desk Colour = 0x8c8880

const (
	black Colour = 0x000000
	white Colour = 0xffffff
	// violet and russet mean the same on every map that has colour.
	violet Colour = 0x7a2fa8
	russet Colour = 0xa63a22
)

// A Palette is the paints of one map.
type Palette struct {
	// Pencil is set if washes are shaded in with strokes, and what is unknown is bare.
	Pencil bool
	// Stark is set if there is only black ink and white paper: no washes and no tints.
	Stark bool

	// Secret is for what the GM must not read aloud, and Track for the party's travels.
	Secret, Track Colour

	// Halo sets names off from the ground.
	Paper, Halo, Ink Colour
	// Age is the dye that time leaves in the paper.
	Age Colour
	// Straw and Meadow are the two ends of open country.
	Straw, Meadow Colour
	// Shallows lie along the shore, and Deeps far from it.
	Shallows, Deeps, WaterInk Colour

	Forest, Jungle, Hills, Mountains, Swamp, Desert, Tundra Colour

	// Leaves run from the coolest crown to the warmest.
	Leaves                         [4]Colour
	Needles, Fronds, LeafShade     Colour
	Rock, RockShade, Snow          Colour
	Turf, TurfShade                Colour
	Wall, WallShade, Roof, Thatch  Colour
	Road, RoadInk, Gold, ForestInk Colour

	// Stone is the rock round a dungeon, and Earth the trodden ground of a town.
	Stone, Floor, Shadow, Timber, Slate, Earth, Street Colour
}

// Watercolour is the palette of the GM's map.
func Watercolour() Palette {
	return Palette{
		Secret: violet, Track: russet,
		Paper: 0xf6eed8, Halo: 0xf3edcd, Ink: 0x3b2a1e, Age: 0xc9a066,
		Straw: 0xf5ebc8, Meadow: 0xccd49c,
		Shallows: 0x8cbac2, Deeps: 0xcfe0d8, WaterInk: 0x2f5a70,
		Forest: 0x9db273, Jungle: 0x7aa472, Hills: 0xd3c080, Mountains: 0xd2c49e,
		Swamp: 0xa3bca0, Desert: 0xf1d99e, Tundra: 0xd3dfda,
		Leaves:  [4]Colour{0x8dab78, 0x9fb678, 0xb1bf7c, 0xc6c481},
		Needles: 0x6f9673, Fronds: 0x66996a, LeafShade: 0x3a5a3c,
		Rock: 0xf3e6c8, RockShade: 0x767680, Snow: 0xfffcf2,
		Turf: 0xeeeab8, TurfShade: 0x9c8a52,
		Wall: 0xfbf4e0, WallShade: 0xc4b49c, Roof: 0xbf5238, Thatch: 0xd3a350,
		Road: 0xe9bd72, RoadInk: 0x63381e, Gold: 0xd9a838, ForestInk: 0x35452a,
		Stone: 0xcbbfa6, Floor: 0xfdf7e4, Shadow: 0x55495a, Timber: 0xc08d52, Slate: 0x8693a0, Earth: 0xd9c496, Street: 0xfaf1d8,
	}
}

// Tracing is the palette of the players' map.
func Tracing() Palette {
	return Palette{
		Pencil: true, Secret: violet, Track: russet,
		Paper: 0xfaf7ee, Halo: 0xf7f3e8, Ink: 0x40352e, Age: 0xc4ae88,
		Straw: 0xfdfbf4, Meadow: 0xf1ead4,
		Shallows: 0x9dc3d6, Deeps: 0xcfe2e8, WaterInk: 0x3c6684,
		Forest: 0xb2c792, Jungle: 0x8db896, Hills: 0xe4d5a0, Mountains: 0xe2d6c0,
		Swamp: 0xa6c2ac, Desert: 0xf3dba4, Tundra: 0xcdd8dc,
		Leaves:  [4]Colour{0xa5c08e, 0xb3c994, 0xc1d09a, 0xcfd6a0},
		Needles: 0x93b595, Fronds: 0x7fb090, LeafShade: 0x587858,
		Rock: 0xf8f1e0, RockShade: 0x9590a2, Snow: 0xfffdf8,
		Turf: 0xf6f0d2, TurfShade: 0xbba478,
		Wall: 0xfdf9ee, WallShade: 0xcfc4b2, Roof: 0xc45a40, Thatch: 0xdab064,
		Road: 0xf3dcab, RoadInk: 0x57402e, Gold: 0xddb352, ForestInk: 0x3a4e36,
		Stone: 0xcfc8c0, Floor: 0xf7eacb, Shadow: 0x6c6278, Timber: 0xd0a066, Slate: 0x93a2b4, Earth: 0xe8d9b6, Street: 0xfefbf2,
	}
}

// BlackInk is the palette for cheap printing. What it does not name is black.
func BlackInk() Palette {
	return Palette{
		Stark: true,
		Paper: white, Halo: white, Straw: white, Meadow: white, Shallows: white, Deeps: white,
		Forest: white, Jungle: white, Hills: white, Mountains: white, Swamp: white, Desert: white, Tundra: white,
		Leaves: [4]Colour{white, white, white, white}, Needles: white, Fronds: white, LeafShade: white,
		Rock: white, RockShade: white, Snow: white, Turf: white, TurfShade: white,
		Wall: white, WallShade: white, Thatch: white, Road: white, Gold: white,
		Stone: white, Floor: white, Timber: white, Slate: white, Earth: white, Street: white,
	}
}

// Tint is a colour and its opacity as the palette can lay them. In black ink
// alone, that is solid black, solid white or nothing.
func (p Palette) Tint(c Colour, opacity float64) (Colour, float64) {
	if !p.Stark {
		return c, opacity
	}
	if opacity < 0.5 {
		return white, 0
	}
	if r, g, b := c.parts(); r+g+b < 3*140 {
		return black, 1
	}
	return white, 1
}

// InkFor is the ink of a thing that may be secret.
func (p Palette) InkFor(secret bool, usual Colour) Colour {
	if secret {
		return p.Secret
	}
	return usual
}
