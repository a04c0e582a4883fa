package skin

import (
	"image/color"
	"math"
	"math/rand/v2"
)

// dice makes the random choices of a skin.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func (d dice) chance(p float64) bool { return d.Float64() < p }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// colour is a grey, a pale colour or any colour.
func (d dice) colour() color.RGBA {
	level, spread := d.between(20, 245), pick(d, 0.0, 25, 25, 130)
	channel := func() uint8 { return clamp(level + d.between(-spread, spread)) }
	return color.RGBA{channel(), channel(), channel(), 255}
}

// ink is a colour that stands out from a ground.
func (d dice) ink(ground color.RGBA, least float64) color.RGBA {
	for {
		if c := d.colour(); contrast(c, ground) >= least {
			return c
		}
	}
}

// contrast is the difference in brightness.
func contrast(a, b color.RGBA) float64 {
	brightness := func(c color.RGBA) float64 { return 0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B) }
	return math.Abs(brightness(a) - brightness(b))
}

func grey(level float64) color.RGBA { return shaded(color.RGBA{A: 255}, level) }

func shaded(c color.RGBA, by float64) color.RGBA {
	return color.RGBA{clamp(float64(c.R) + by), clamp(float64(c.G) + by), clamp(float64(c.B) + by), 255}
}

func clamp(level float64) uint8 { return uint8(min(max(level, 0), 255)) }
