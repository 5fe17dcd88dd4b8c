// Package playpanel is the side panel for play: the route and its cost, the day and the log. It works out none of these itself.
package playpanel
