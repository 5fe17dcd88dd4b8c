package rules

// IsBarren reports whether nothing grows on a ground.
func (s *Set) IsBarren(ground Terrain) bool { return !s.hasPlants(ground) }
