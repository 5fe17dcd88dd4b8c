package ui

import (
	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/tool"
)

// iconOf draws a tool, in middle tones that read on a light or a dark ground.
func iconOf(name tool.Name) fyne.Resource {
	shapes := map[tool.Name]string{
		tool.Select:  `<path d="M6 3v16l4.2-4 2.8 6 2.6-1.2-2.8-5.8H18.5z" fill="#fbf6ec" stroke="#85745f"/>`,
		tool.Pan:     `<path d="M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3" stroke="#94836d"/>`,
		tool.Land:    `<path d="M4 13c-2-5 3-6 5-7s4-4 8-2 1 5 3 8-1 6-4 6-3 3-7 2-4-4-5-7z" fill="#dcc98f" stroke="#8f7a45"/>`,
		tool.Lake:    `<path d="M3 13c0-4 4-4 6-6s8-2 11 1-1 5-2 8-6 3-9 2-6-1-6-5z" fill="#a5cde0" stroke="#4a86a6"/><path d="M8 13q2-2 4 0t4 0" stroke="#4a86a6"/>`,
		tool.Terrain: `<path d="M8 19L15 5l7 14z" fill="#c9bba6" stroke="#85745f"/><circle cx="7" cy="13" r="4.5" fill="#8db56b" stroke="#567f3c"/><path d="M7 17.5V21" stroke="#85745f"/>`,
		tool.River:   `<path d="M4 4c7 0 1 8 8 8s2 8 8 8" stroke="#4a90b8" stroke-width="3"/>`,
		tool.Site:    `<path d="M6 21V5h2.5v2.5h2.2V5h2.6v2.5h2.2V5H18v16z" fill="#e2d3b8" stroke="#85745f"/><path d="M10 21v-4a2 2 0 0 1 4 0v4z" fill="#85745f"/>`,
		tool.Path:    `<path d="M5 19c9 1 4-13 14-14" stroke="#b06a35" stroke-width="2.2"/><circle cx="5" cy="19" r="2.6" fill="#b06a35"/><circle cx="19" cy="5" r="2.6" fill="#b06a35"/>`,
		tool.Eraser:  `<path d="M3.5 15L14 4.5l6.5 6.5-8.5 8.5H8z" fill="#f0b9ae" stroke="#a8695c"/><path d="M8 10.5l6.5 6.5M8 19.5h12" stroke="#a8695c"/>`,
		tool.Label:   `<path d="M4 19L10 5l6 14M6.5 14h7M18 19h3" stroke="#9c8768" stroke-width="2"/>`,
		tool.Reshape: `<path d="M3 17h18" stroke="#94836d" stroke-dasharray="2 3"/><path d="M4 17c4 0 3-11 8-11s4 11 8 11" stroke="#cf5a2a" stroke-width="2.2"/>`,
		tool.Split:   `<path d="M3 17l6-3.5M15 10.5l6-3.5" stroke="#b06a35" stroke-width="2.4"/><path d="M9 4l6 16" stroke="#94836d"/>`,
		tool.Grid:    `<path d="M5 4h5l2.5 4.3-2.5 4.3H5L2.5 8.3zM12.5 8.3h5l2.5 4.3-2.5 4.4h-5L10 12.6M5 12.6L2.5 17 5 21.3h5l2.5-4.3" stroke="#9c8768"/>`,
		tool.Measure: `<path d="M7 3.5h10l5 8.5-5 8.5H7L2 12z" fill="#f1dc9c" stroke="#9c8345"/><path d="M7 12h10M7 9.5v5M17 9.5v5" stroke="#7a6430"/>`,
		tool.Route:   `<path d="M4 20l5-9 5 4 6-11M15 5l5-1 1.5 5" stroke="#cf5a2a" stroke-width="2.2"/>`,
		tool.Reveal:  `<path d="M2 12q10-13 20 0q-10 13-20 0z" fill="#fbf6ec" stroke="#85745f"/><circle cx="12" cy="12" r="3.4" fill="#4a86a6"/>`,
		tool.Zone:    `<path d="M4 11c0-5 5-7 9-7s8 3 7 8-3 8-8 8-8-4-8-9z" fill="#c98cc0" fill-opacity="0.45" stroke="#b052a2" stroke-dasharray="3 3"/><path d="M12 8v5M12 16v.3" stroke="#b052a2" stroke-width="2.2"/>`,
		tool.Room:    `<path d="M3 4h11v5h7v5h-7v6H3z" fill="#fbf6ec" stroke="#85745f" stroke-width="2"/><path d="M7.5 10l1.5-1.2V15" stroke="#b06a35"/>`,
		tool.Pen:     `<path d="M4 20l2-8 9-8 5 5-8 9z" fill="#e2d3b8" stroke="#85745f"/><path d="M4 20l7-7" stroke="#85745f"/>`,
		tool.Picture: `<path d="M3 5h18v14H3z" fill="#cfe0c0" stroke="#85745f"/><path d="M4 18l6-8 4 5 2-2 4 5z" fill="#9c8768"/><circle cx="16.5" cy="9" r="1.6" fill="#cf5a2a"/>`,
		tool.Party:   `<path d="M7 4l13 4.5L7 13z" fill="#cf4a3a" stroke="#a83a2c"/><path d="M7 3v18" stroke="#94836d" stroke-width="2"/>`,
	}
	return fyne.NewStaticResource("tool-"+string(name)+".svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">`+
		`<g fill="none" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">`+shapes[name]+`</g></svg>`))
}
