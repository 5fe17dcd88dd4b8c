package atlas

// A Unit is what a map's coordinates count.
type Unit string

// The units.
const (
	Miles      Unit = "mi"
	Kilometres Unit = "km"
	Feet       Unit = "ft"
	Metres     Unit = "m"
)

// UnitNamed is the unit that a word in lower case names, such as "km" or "feet". It is empty for any other word.
func UnitNamed(word string) Unit {
	switch word {
	case "mi", "mile", "miles":
		return Miles
	case "km", "kilometre", "kilometres", "kilometer", "kilometers":
		return Kilometres
	case "ft", "foot", "feet":
		return Feet
	case "m", "metre", "metres", "meter", "meters":
		return Metres
	default:
		return ""
	}
}

// Metres is the length of one unit, or zero if u is not a unit.
func (u Unit) Metres() float64 {
	switch u {
	case Miles:
		return 1609.344
	case Kilometres:
		return 1000
	case Feet:
		return 0.3048
	case Metres:
		return 1
	default:
		return 0
	}
}

// To converts a distance in u to another unit.
func (u Unit) To(other Unit, distance float64) float64 {
	if u == other {
		return distance
	}
	return distance * u.Metres() / other.Metres()
}
