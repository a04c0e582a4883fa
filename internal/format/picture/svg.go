package picture

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"math"
	"strings"
)

func writeSVG(w io.Writer, s *scene) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"`+
		` width="%d" height="%d" viewBox="0 0 %d %d" stroke-linecap="round" stroke-linejoin="round">`+"\n",
		s.size.X*s.scale, s.size.Y*s.scale, s.size.X, s.size.Y)

	ids := map[*sprite]int{}
	fmt.Fprintln(out, "<defs>")
	for id, art := range s.sprites() {
		ids[art] = id
		fmt.Fprintf(out, `<g id="s%d">`, id)
		if art.title != "" {
			fmt.Fprintf(out, "<title>%s</title>", html.EscapeString(art.title))
		}
		writeRect(out, 0, 0, art.size.X, art.size.Y, art.ground)
		for _, shape := range art.shapes {
			writeShape(out, shape)
		}
		fmt.Fprintln(out, "</g>")
	}
	fmt.Fprintln(out, "</defs>")

	for _, b := range s.blocks {
		writeRect(out, b.area.Min.X, b.area.Min.Y, b.area.Dx(), b.area.Dy(), b.ink)
		fmt.Fprintln(out)
	}
	for _, st := range s.stamps {
		fmt.Fprintf(out, `<use xlink:href="#s%d" x="%d" y="%d"/>`+"\n", ids[st.sprite], st.at.X, st.at.Y)
	}
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

// writeRect asks for crisp edges, or seams would show between tiles at some zooms.
func writeRect(out io.Writer, x, y, width, height int, c ink) {
	fmt.Fprintf(out, `<rect x="%d" y="%d" width="%d" height="%d" fill="#%06x" shape-rendering="crispEdges"/>`, x, y, width, height, c)
}

func writeShape(out io.Writer, s shape) {
	short := func(f float64) float64 { return math.Round(f*100) / 100 }
	points := make([]string, len(s.points))
	for i, p := range s.points {
		points[i] = fmt.Sprintf("%g,%g", short(p.x), short(p.y))
	}
	switch {
	case s.width == 0:
		fmt.Fprintf(out, `<polygon points="%s" fill="#%06x"/>`, strings.Join(points, " "), s.ink)
	case len(s.points) == 1:
		fmt.Fprintf(out, `<circle cx="%g" cy="%g" r="%g" fill="#%06x"/>`, short(s.points[0].x), short(s.points[0].y), short(s.width/2), s.ink)
	default:
		fmt.Fprintf(out, `<polyline points="%s" fill="none" stroke="#%06x" stroke-width="%g"/>`, strings.Join(points, " "), s.ink, short(s.width))
	}
}
