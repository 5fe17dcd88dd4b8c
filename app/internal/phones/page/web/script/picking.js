// What lies under a finger.

// How near a tap must be, in pixels.
const pointReach = 26;
const lineReach = 14;

// isSpot reports whether there is a place, and it is a point.
export function isSpot(place) {
  return Boolean(place) && !place.lines && !place.rings;
}

// placeAt prefers a point to a line, and a line to the smallest outline that holds the tap.
export function placeAt(map, at, pixelsPerUnit) {
  const places = map.places ?? [];
  const points = places.filter(isSpot);
  const lines = places.filter((place) => place.lines);
  const outlines = places.filter((place) => place.rings?.some((ring) => encloses(ring, at)));
  return (
    lowest(points, pointReach / pixelsPerUnit, (place) => Math.hypot(place.at[0] - at[0], place.at[1] - at[1])) ??
    lowest(lines, lineReach / pixelsPerUnit, (place) => distanceToLines(place.lines, at)) ??
    lowest(outlines, Infinity, (place) => place.rings.reduce((sum, ring) => sum + areaOf(ring), 0))
  );
}

function lowest(places, limit, measure) {
  let best = null;
  for (const place of places) {
    const value = measure(place);
    if (value < limit) [best, limit] = [place, value];
  }
  return best;
}

function* segments(lines) {
  for (const line of lines) {
    for (let i = 1; i < line.length; i++) yield [line[i - 1], line[i]];
  }
}

function distanceToLines(lines, at) {
  let nearest = Infinity;
  for (const [from, to] of segments(lines)) {
    nearest = Math.min(nearest, L.LineUtil.pointToSegmentDistance(L.point(at), L.point(from), L.point(to)));
  }
  return nearest;
}

function encloses(ring, [x, y]) {
  let inside = false;
  for (const [[ax, ay], [bx, by]] of segments([[...ring, ring[0]]])) {
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  }
  return inside;
}

function areaOf(ring) {
  let twice = 0;
  for (const [[ax, ay], [bx, by]] of segments([[...ring, ring[0]]])) twice += ax * by - bx * ay;
  return Math.abs(twice) / 2;
}
