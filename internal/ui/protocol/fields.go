package protocol

import (
	"reflect"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Field is a reply, or a part of one, as --get can name it.
type Field struct {
	name   string
	lists  int // how many lists deep its values lie
	fields []Field
}

// FieldsOf describes all that a reply of the sample's type can have. Only the
// keys of a map come from the sample itself.
func FieldsOf[Object any](sample Object) Field { return describe("", reflect.ValueOf(sample)) }

func describe(name string, sample reflect.Value) Field {
	field := Field{name: name}
	switch t := sample.Type(); {
	case t == reflect.TypeFor[change]():
		field.lists = 1
	case t.Kind() == reflect.Pointer:
		field = describe(name, reflect.Zero(t.Elem()))
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		field = describe(name, reflect.Zero(t.Elem()))
		field.lists++
	case t.Kind() == reflect.Map:
		for key, value := range sample.Seq2() {
			field.fields = append(field.fields, describe(key.String(), value))
		}
		slices.SortFunc(field.fields, func(a, b Field) int { return strings.Compare(a.name, b.name) })
	case t.Kind() == reflect.Struct:
		for _, f := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" {
				value, err := sample.FieldByIndexErr(f.Index)
				if err != nil { // it lies behind a nil pointer
					value = reflect.Zero(f.Type)
				}
				field.fields = append(field.fields, describe(key, value))
			}
		}
	}
	return field
}

// Paths lists the paths to all the fields inside, each before its own.
func (f Field) Paths() (paths []string) {
	for _, inner := range f.fields {
		paths = append(paths, inner.name)
		for _, rest := range inner.Paths() {
			paths = append(paths, inner.name+"."+rest)
		}
	}
	return paths
}

// Select reads paths that are parted by commas, such as games.id,games.saves.0. It
// refuses one that the reply can never have.
func (f Field) Select(paths string) (Selection, error) {
	var selection Selection
	for text := range strings.SplitSeq(board.Narrow(paths), ",") {
		text = strings.TrimSpace(text)
		path := strings.Split(strings.TrimPrefix(text, "."), ".") // jq's users begin with a dot
		if !f.has(path) {
			return nil, fault.New(fault.Usage, "this command's reply has no field %q; the nearest is %q", fault.Clip(text), f.nearest(path))
		}
		selection = append(selection, path)
	}
	return selection, nil
}

func (f Field) has(path []string) bool {
	if len(path) == 0 {
		return true
	}
	if board.AllDigits(path[0]) {
		f.lists--
		return f.lists >= 0 && f.has(path[1:])
	}
	i := slices.IndexFunc(f.fields, func(inner Field) bool { return inner.name == path[0] })
	return i >= 0 && f.fields[i].has(path[1:])
}

// nearest is the shortest path with what was typed in it, or else the one that is
// spelt most like it.
func (f Field) nearest(path []string) string {
	typed, paths := strings.Join(slices.DeleteFunc(slices.Clone(path), board.AllDigits), "."), f.Paths()
	nearest, _ := fault.Nearest(typed, paths)
	paths = slices.DeleteFunc(paths, func(p string) bool { return !strings.Contains("."+p, "."+typed) })
	if len(paths) > 0 {
		return slices.MinFunc(paths, func(a, b string) int { return len(a) - len(b) })
	}
	return nearest
}
