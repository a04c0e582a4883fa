package picture

import (
	"encoding/xml"
	"io"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

type svgFile struct {
	XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
	Width   int      `xml:"width,attr"`
	Height  int      `xml:"height,attr"`
	Groups  []struct {
		ID    string `xml:"id,attr"`
		Title string `xml:"title"`
	} `xml:"defs>g"`
	Uses []struct {
		Target string `xml:"http://www.w3.org/1999/xlink href,attr"`
	} `xml:"use"`
}

// parsedSVG also returns the title of each part that the picture uses.
func parsedSVG(t *testing.T, write func(io.Writer) error) (file svgFile, titles []string) {
	t.Helper()
	if err := xml.Unmarshal(written(t, write).Bytes(), &file); err != nil {
		t.Fatal(err)
	}
	defined := map[string]string{}
	for _, g := range file.Groups {
		defined["#"+g.ID] = g.Title
	}
	for _, use := range file.Uses {
		title, ok := defined[use.Target]
		if !ok {
			t.Fatalf("%q is not defined", use.Target)
		}
		titles = append(titles, title)
	}
	return file, titles
}

func TestAnSVGMatchesItsPNG(t *testing.T) {
	for _, v := range []board.View{everyCell(), board.NewView(board.NewSpec(30, 40, 1))} {
		write := writers(v)
		for svg, png := range map[string]string{"SVG": "PNG", "OddsSVG": "OddsPNG"} {
			file, _ := parsedSVG(t, write[svg])
			if size := decoded(t, write[png]).Bounds().Size(); file.Width != size.X || file.Height != size.Y || len(file.Uses) < v.Area() {
				t.Errorf("%s is %dx%d with %d parts; %s is %v", svg, file.Width, file.Height, len(file.Uses), png, size)
			}
		}
	}
}
