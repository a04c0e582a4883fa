package protocol

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Selection is paths into a reply. A step is a field's name, or an item's place in
// a list, from 0.
type Selection [][]string

// WriteSelected prints the selected values of an object bare: a column for each
// path, and a line for each item of the lists on the way.
func WriteSelected[Object any](w io.Writer, object Object, s Selection) error {
	var encoded bytes.Buffer
	if err := Write(&encoded, object); err != nil {
		return err
	}
	columns := make([]column, len(s))
	for i, path := range s {
		columns[i] = follow(bytes.TrimSpace(encoded.Bytes()), path)
	}
	return writeRows(w, columns)
}

// column is what a path leads to: one value, or a column for each item of a list.
type column struct {
	value  string
	items  []column
	isList bool
}

func follow(value json.RawMessage, path []string) column {
	items, isList := itemsOf(value)
	switch {
	case isList && len(path) > 0 && board.AllDigits(path[0]):
		if i, err := strconv.Atoi(path[0]); err == nil && i < len(items) {
			return follow(items[i], path[1:])
		}
		return column{}
	case isList:
		list := column{isList: true, items: make([]column, len(items))}
		for i, item := range items {
			if len(path) > 0 {
				list.items[i] = follow(item, path)
			} else {
				list.items[i].value = bare(item)
			}
		}
		return list
	case len(path) > 0:
		var fields map[string]json.RawMessage
		_ = json.Unmarshal(value, &fields) // a value that is null or absent has none
		return follow(fields[path[0]], path[1:])
	default:
		return column{value: bare(value)}
	}
}

func itemsOf(value json.RawMessage) (items []json.RawMessage, isList bool) {
	isList = bytes.HasPrefix(value, []byte("[")) && json.Unmarshal(value, &items) == nil
	return items, isList
}

// bare spells a value on one line. An object stays JSON.
func bare(value json.RawMessage) string {
	if items, isList := itemsOf(value); isList {
		return strings.Join(each(items, bare), "\t")
	}
	var text string // which null leaves empty
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return fault.Inert(text)
}

// writeRows sets lists side by side, item by item, and repeats a single value
// beside each. That value gets a line even if the lists are empty.
func writeRows(w io.Writer, columns []column) error {
	if !slices.ContainsFunc(columns, func(c column) bool { return c.isList }) {
		_, err := fmt.Fprintln(w, strings.Join(each(columns, func(c column) string { return c.value }), "\t"))
		return err
	}
	length := 0
	for _, c := range columns {
		if c.isList {
			length = max(length, len(c.items))
		} else {
			length = max(length, 1)
		}
	}
	for i := range length {
		if err := writeRows(w, each(columns, func(c column) column { return c.item(i) })); err != nil {
			return err
		}
	}
	return nil
}

func (c column) item(i int) column {
	switch {
	case !c.isList:
		return c
	case i < len(c.items):
		return c.items[i]
	default:
		return column{}
	}
}
