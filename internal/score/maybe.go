package score

// Maybe is a figure that can be absent, which is not the same as zero.
type Maybe[T comparable] struct {
	Value T
	Known bool
}

// Some is a figure that is known.
func Some[T comparable](value T) Maybe[T] { return Maybe[T]{value, true} }

// Ptr returns the figure, or nil if it is absent.
func (m Maybe[T]) Ptr() *T {
	if !m.Known {
		return nil
	}
	return &m.Value
}
