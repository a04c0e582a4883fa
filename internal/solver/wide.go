package solver

// wide is a number that is never negative, and neither overflows nor
// underflows: value * 2^(256*scale). It is zero only if it is exactly zero.
//
// Here and throughout the package, a product that feeds a sum is wrapped in
// float64(), which forbids a fused multiply-add. With that, and no function of
// package math that rounds, every machine computes the same bits.
type wide struct {
	value float64 // 0, or from 2^-128 to 2^128; a sum may go a little over
	scale int
}

// widen accepts 0, and 2^-384 to 2^384.
func widen(x float64) wide { return wide{x, 0}.normal() }

func (a wide) normal() wide {
	switch {
	case a.value > 0x1p128:
		return wide{a.value * 0x1p-256, a.scale + 1}
	case a.value < 0x1p-128 && a.value != 0:
		return wide{a.value * 0x1p256, a.scale - 1}
	}
	return a
}

func (a wide) isZero() bool { return a.value == 0 }

func (a wide) times(b wide) wide {
	return wide{float64(a.value * b.value), a.scale + b.scale}.normal()
}

func (a wide) plus(b wide) wide {
	if a.scale == b.scale {
		return wide{float64(a.value) + float64(b.value), a.scale}
	}
	return a.plusRescaled(b)
}

func (a wide) plusRescaled(b wide) wide {
	if a.isZero() || !b.isZero() && b.scale > a.scale {
		a, b = b, a
	}
	if b.scale == a.scale-1 {
		a.value += float64(b.value * 0x1p-256)
	}
	return a.normal()
}

// over is a/b, kept from 2^-600 to 2^600 unless a is zero.
func (a wide) over(b wide) float64 {
	if a.isZero() {
		return 0
	}
	ratio := a.value / b.value
	for range min(a.scale-b.scale, 4) {
		ratio = min(ratio*0x1p256, 0x1p600)
	}
	for range min(b.scale-a.scale, 4) {
		ratio = max(ratio*0x1p-256, 0x1p-600)
	}
	return ratio
}
