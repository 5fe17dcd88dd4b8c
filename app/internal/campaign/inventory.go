package campaign

import (
	"fmt"
	"slices"
	"strings"

	"pathcrawl/geo/atlas"
)

// An Item is a line of the inventory.
type Item struct {
	Name  string
	Count int
	// Carrier names who or which animal has it.
	Carrier        string
	Share          Share
	Notes, GMNotes string
	// Mission is the one whose haul it is, or 0.
	Mission int
}

// A Share is what is to become of an item.
type Share string

// The shares. Group is the default.
const (
	Group      Share = "group"
	Individual Share = "individual"
	ToSell     Share = "to be sold"
	ToIdentify Share = "to be identified"
)

// Shares lists the shares.
func Shares() []Share { return []Share{Group, Individual, ToSell, ToIdentify} }

func (item Item) check() error {
	switch {
	case item.Count < 0 || item.Count > MaxCount:
		return fmt.Errorf("its count must be from 0 to %d", MaxCount)
	case !slices.Contains(Shares(), item.Share):
		return fmt.Errorf("%q is not a share: use group, individual, to be sold or to be identified", item.Share)
	default:
		return nil
	}
}

// ItemNamed is the index of an item, by the identity of its name, or -1.
func (r Record) ItemNamed(name string) int {
	key := atlas.Identity(name)
	return slices.IndexFunc(r.Items, func(item Item) bool { return atlas.Identity(item.Name) == key })
}

// SupplyItems are the rations and the water as items, with their carriers but no count. Their
// names are in brackets, to stand apart from any other item.
func (r Record) SupplyItems() []Item {
	return []Item{{Name: "(rations)", Carrier: r.FoodCarrier, Share: Group}, {Name: "(water)", Carrier: r.WaterCarrier, Share: Group}}
}

// WithCarrierRenamed is the record with what one member carries given to another name.
func (r Record) WithCarrierRenamed(old, name string) Record {
	before := r
	r.Items = slices.Clone(r.Items)
	carriers := []*string{&r.FoodCarrier, &r.WaterCarrier}
	for i := range r.Items {
		carriers = append(carriers, &r.Items[i].Carrier)
	}
	for _, carrier := range carriers {
		if strings.EqualFold(*carrier, old) {
			*carrier = name
		}
	}
	return r.revisedFrom(before, false)
}
