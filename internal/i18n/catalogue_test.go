package i18n

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// use is a message in the source.
type use struct {
	where    token.Position
	isFormat bool
}

// messageArgument says which argument of a call is a message, if any.
func messageArgument(file *ast.File, call *ast.CallExpr) (index int, isFormat, ok bool) {
	var name string
	switch fun := call.Fun.(type) {
	case *ast.Ident:
		name = file.Name.Name + "." + fun.Name
	case *ast.SelectorExpr:
		name = fun.Sel.Name
		if pkg, ok := fun.X.(*ast.Ident); ok && name != "T" {
			name = pkg.Name + "." + name
		}
	}
	index, ok = map[string]int{"T": 0, "i18n.M": 0, "i18n.Key": 0, "fault.New": 1, "i18n.Count": 2}[name]
	return index, name != "i18n.Key", ok
}

// messagesInSource collects every message of the program.
func messagesInSource(t *testing.T) map[string]use {
	t.Helper()
	found, files := map[string]use{}, token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			index, isFormat, ok := messageArgument(file, call)
			if !ok {
				continue
			}
			if literal, ok := call.Args[index].(*ast.BasicLit); ok {
				text, _ := strconv.Unquote(literal.Value)
				found[text] = use{files.Position(call.Pos()), isFormat}
			} else if file.Name.Name != "fault" { // fault.New passes its format on
				t.Errorf("%v: the message is not a string literal", files.Position(call.Pos()))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// verbs lists each argument of a format with its verb, such as "2:d".
func verbs(format string) []string {
	var list []string
	next := 1
	for _, m := range regexp.MustCompile(`%([-+#0-9.]*)(?:\[(\d+)\])?([a-zA-Z%])`).FindAllStringSubmatch(format, -1) {
		if m[3] == "%" {
			continue
		}
		if m[2] != "" {
			next, _ = strconv.Atoi(m[2])
		}
		list = append(list, fmt.Sprintf("%d:%s%s", next, m[1], m[3]))
		next++
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func TestEveryMessageHasATranslation(t *testing.T) {
	messages := messagesInSource(t)
	for _, english := range slices.Sorted(maps.Keys(messages)) {
		translated, ok := chinese()[english]
		switch u := messages[english]; {
		case !ok:
			t.Errorf("%v: no translation of %q", u.where, english)
		case u.isFormat && !slices.Equal(verbs(english), verbs(translated)):
			t.Errorf("%q takes %v, but its translation %q takes %v", english, verbs(english), translated, verbs(translated))
		}
	}
	for english := range chinese() {
		if _, ok := messages[english]; !ok {
			t.Errorf("nothing uses %q", english)
		}
	}
}

func TestNoMessageIsTranslatedTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, tr := range translations() {
		if seen[tr.english] {
			t.Errorf("%q has two translations", tr.english)
		}
		seen[tr.english] = true
	}
}
