package skin

import (
	"image/color"
	"math"
)

// flag makes up a flag: a cloth on a pole, perhaps on a foot.
func (d dice) flag(ground color.RGBA) figure {
	cloth := d.ink(ground, 50)
	if red := (color.RGBA{uint8(d.between(180, 255)), uint8(d.IntN(70)), uint8(d.IntN(50)), 255}); d.chance(0.6) && (contrast(red, ground) > 25 || int(red.R)-int(ground.R) > 80) {
		cloth = red
	}
	pole := pick(d, cloth, cloth, d.ink(ground, 30), grey(d.between(0, 50)), grey(d.between(0, 50)), grey(d.between(130, 255)))
	w, h, thick := d.between(4, 8), d.between(4, 7.3), d.between(0.5, 1.5)
	wave := d.between(0.4, 1.3)
	shape := pick(d,
		polygon(0, 0, w, h/2, 0, h), polygon(0, 0, w, h/2, 0, h), polygon(0, 0, 1, 0, w, h/2, 1, h, 0, h),
		polygon(0, 0, w, h*d.between(0.3, 1), 0, h), box(0, 0, w, h), polygon(0, 0, w, 0, 0.7*w, h/2, w, h, 0, h),
		polygon(0, 0, 0.6*w, 0, 0.65*w, wave, w+1, wave, w+1, h+wave, 0.55*w, h+wave, 0.5*w, h, 0, h),
		polygon(0, wave, 0.3*w, 0, 0.7*w, wave, w, 0, w, h, 0.7*w, h+wave, 0.3*w, h, 0, h+wave))
	f := figure{{box(-thick/2, d.between(-0.5, 0.5), thick, 10), pole}, {shape, cloth}}
	if d.chance(0.2) { // a fold
		f = append(f, layer{shape.mapped(func(p point) point { return point{p.x / 2, p.y/2 + h/4} }), shaded(cloth, d.between(-90, 70))})
	}
	if d.chance(0.6) {
		half, rise, shift := d.between(1.3, 4.5), d.between(1, 3), d.between(0, 0.7)
		foot := pick(d, box(shift-half, 9, 2*half, 1.3), polygon(shift-half, 10.3, shift-half, 9.3, 0, 9.3-rise, shift+half, 9.3, shift+half, 10.3),
			append(box(shift-half, 8.5, 2*half, 1.8), box(-half/2, 7.5, half, 1.5)...))
		if d.chance(0.15) {
			foot = box(-1.2, d.between(6, 8), 2.4, 3)
		}
		f = append(f, layer{foot, pick(d, pole, pole, pole, d.ink(ground, 30))})
	}
	if d.chance(0.2) {
		f = append(figure{{shape.edging(d.between(0.5, 1.4)), pick(d, grey(0), grey(255))}}, f...)
	}
	facing, lean := pick(d, 1.0, -1), pick(d, 0, 0, 0, d.between(-0.3, 0.3))
	return f.mapped(func(p point) point { return point{facing*p.x + lean*p.y, p.y - lean*p.x*facing} })
}

// mine makes up a mine, a burst or a mine that is crossed out.
func (d dice) mine(ground color.RGBA) figure {
	body := pick(d, grey(d.between(0, 60)), d.ink(ground, 50))
	if contrast(body, ground) < 40 {
		body = d.ink(ground, 50)
	}
	radius := pick(d, d.between(3, 4.4), d.between(3, 4.4), d.between(1.5, 3.5))
	f := figure{{disc(point{}, radius), body}}
	if d.chance(0.5) {
		f = append(f, layer{star(point{}, pick(d, 8, 12, 16, 16, 24), d.between(1, radius), 5.5), body})
	}
	if radius < 3 || d.chance(0.6) {
		spokes, thick, turn := pick(d, 2, 3, 4, 4), d.between(0.5, 1.9), pick(d, 0, 0.5)
		for i := range spokes {
			sin, cos := math.Sincos(math.Pi * (float64(i) + turn) / float64(spokes))
			f = append(f, layer{stroke(path(-5*sin, -5*cos, 5*sin, 5*cos), thick, thick), body})
		}
	}
	switch d.IntN(9) {
	case 0, 1, 2:
		f = append(f, layer{disc(point{-1.2, -1.2}, d.between(0.6, 1.3)), grey(d.between(150, 255))})
	case 3, 5:
		f = append(f, layer{star(point{}, pick(d, 12, 16, 20), d.between(1.2, 3), d.between(3, 5)), d.ink(body, 60)})
	case 4:
		f = append(f, layer{append(stroke(path(-5, -5, 5, 5), 1, 1), stroke(path(5, -5, -5, 5), 1, 1)...), color.RGBA{255, 0, 0, 255}})
	}
	return f
}

// smudge makes up something that is no glyph: a pointer, a shine or a highlight.
func (d dice) smudge(ground color.RGBA) figure {
	faint := shaded(ground, pick(d, -1.0, 1)*d.between(8, 55))
	inset := d.between(0.1, 0.32)
	patch := box(inset, inset, 1-2*inset, 1-2*inset)
	bright := color.RGBA{uint8(d.IntN(256)), uint8(d.IntN(256)), pick[uint8](d, 0, 60, 255), 255}
	switch d.IntN(8) {
	case 0, 1:
		return d.pointer()
	case 2, 3:
		return figure{{pick(d, patch, patch, patch, patch.edging(0.06)), pick(d, faint, bright, bright, d.ink(ground, 20))}}
	case 4:
		return figure{{disc(point{d.Float64(), d.Float64()}, d.between(0.1, 0.6)), faint}}
	case 5:
		return figure{{polygon(0, 0, 1, 0, 1, d.between(-0.5, 0.7), 0, d.between(0.2, 1)), faint}}
	default:
		var gloss figure
		for range 2 + d.IntN(2) {
			shine := polygon(inset/2, inset/2, d.between(0.3, 0.9), inset/2, d.Float64(), d.Float64(), inset/2, d.between(0.3, 0.9))
			gloss = append(gloss, layer{shine, shaded(ground, d.between(-25, 45))})
		}
		return gloss
	}
}

func (d dice) pointer() figure {
	arrow := polygon(0, 0, 0, 16, 4, 12.5, 6.5, 18.5, 9, 17.5, 6.5, 11.5, 11.5, 11.5)
	inside := pick(d, 255.0, 255, 0)
	scale := d.between(0.02, 0.07)
	tip := point{d.between(0.1-8*scale, 0.7), d.between(0.1-14*scale, 0.7)}
	return figure{{arrow.edging(1.8), grey(255 - inside)}, {arrow, grey(inside)}}.mapped(func(p point) point {
		return point{tip.x + scale*p.x, tip.y + scale*p.y}
	})
}
