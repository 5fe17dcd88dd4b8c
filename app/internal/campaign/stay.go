package campaign

import "fmt"

// Stay spends some days in town, of which the first may have begun, with no checks and no rations.
func (c *Campaign) Stay(days int) (*Campaign, error) {
	if days < 1 || days > LongestJourney {
		return nil, fmt.Errorf("a stay in town is from 1 to %d days, not %d", LongestJourney, days)
	}
	for range days {
		var err error
		if c, _, err = c.Play(Order{Do: Stay}, Manner{}); err != nil {
			return nil, err
		}
	}
	return c, nil
}
