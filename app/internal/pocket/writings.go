package pocket

import "pathcrawl/app/internal/campaign"

// WritingsIn lists what the players have written and nobody has struck, the oldest first.
func WritingsIn(c *campaign.Campaign) []Writing { return nil }
