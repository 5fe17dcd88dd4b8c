package rules

// An Act is something that vitality buys.
type Act string

// longestDay is the most ordinary marches that one day can hold.
const longestDay = 3
