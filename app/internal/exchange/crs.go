package exchange

import (
	"fmt"
	"regexp"
	"strings"
)

// geographic matches WGS 84 by its names, and the EPSG codes of the systems in degrees that lie within a few hundred yards of it.
var geographic = regexp.MustCompile(`(?i)crs:?(84|83|27)h?$|wgs ?84$|(^|\D)(4[1-3]\d\d|46\d\d|4490|4979|6318|6668|7844)$`)

// checkSystem refuses a "crs" member, which older GeoJSON has, if it names anything but degrees.
func checkSystem(crs value) error {
	members, _ := crs.object()
	properties, _ := members.get("properties").object()
	for _, v := range []value{crs, properties.get("name"), properties.get("code"), properties.get("urn"), properties.get("href")} {
		name, _ := v.text()
		if name = strings.TrimSpace(name); name != "" && !geographic.MatchString(name) {
			return fmt.Errorf(`its "crs" is %q, which is not known to be in degrees: export it as WGS 84 (EPSG:4326), `+
				"or if its numbers are true distances, use --planar with their --unit", shorten(name, 60))
		}
	}
	return nil
}
