// Package search is the Find dialog. It changes nothing in the campaign.
package search
