package geojson

import (
	"fmt"
	"regexp"
	"strings"

	"pathcrawl/app/internal/jsonscan"
)

// geographic matches WGS 84 by its names, and the EPSG codes of the systems in degrees that lie within a few hundred yards of it.
var geographic = regexp.MustCompile(`(?i)crs:?(84|83|27)h?$|wgs ?84$|(^|\D)(4[1-3]\d\d|46\d\d|4490|4979|6318|6668|7844)$`)

// checkCRS refuses a "crs" member, which older GeoJSON has, if it names anything but degrees.
func checkCRS(crs jsonscan.Value) error {
	members, _ := crs.Object()
	properties, _ := members.Get("properties").Object()
	for _, v := range []jsonscan.Value{crs, properties.Get("name"), properties.Get("code"), properties.Get("urn"), properties.Get("href")} {
		name, _ := v.Text()
		name = strings.TrimSpace(name)
		if name != "" && !geographic.MatchString(name) {
			return fmt.Errorf(`its "crs" is %q, which is not known to be in degrees: export it as WGS 84 (EPSG:4326), `+
				"or if its numbers are true distances, use --planar with their --unit", jsonscan.Shorten(name, 60))
		}
	}
	return nil
}
