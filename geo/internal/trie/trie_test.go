package trie

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type version struct {
	trie  Map[uint64, uint64]
	model map[uint64]*uint64
}

func TestEveryVersionAgreesWithAPlainMap(t *testing.T) {
	keys := rapid.OneOf(rapid.Uint64Range(0, 20), rapid.Uint64(), rapid.Uint64Range(1<<63-3, 1<<63+3))
	rapid.Check(t, func(t *rapid.T) {
		versions := []version{{model: map[uint64]*uint64{}}}
		used := rapid.SliceOfN(keys, 1, 12).Draw(t, "keys")
		for range 40 {
			v, key := versions[len(versions)-1-rapid.IntRange(0, len(versions)-1).Draw(t, "back")], rapid.SampledFrom(used).Draw(t, "key")
			v.model = maps.Clone(v.model)
			// Each value points at its own key, so that a difference can be told by key.
			if v.model[key] = &key; rapid.IntRange(0, 2).Draw(t, "edit") == 2 {
				delete(v.model, key)
			}
			v.trie = v.trie.With(key, v.model[key])
			versions = append(versions, v)
		}
		for _, v := range versions {
			var want []*uint64
			for _, key := range slices.Sorted(maps.Keys(v.model)) {
				want = append(want, v.model[key])
			}
			if !slices.Equal(slices.Collect(v.trie.Values()), want) {
				t.Fatal("the values differ")
			}
			old := versions[rapid.IntRange(0, len(versions)-1).Draw(t, "old")]
			patched := maps.Clone(old.model)
			for before, after := range v.trie.Since(old.trie) {
				switch {
				case before == after || before != nil && patched[*before] != before || before == nil && patched[*after] != nil:
					t.Fatal("a change is false or repeated")
				case after == nil:
					delete(patched, *before)
				default:
					patched[*after] = after
				}
			}
			if !maps.Equal(patched, v.model) {
				t.Fatal("a change is missing")
			}
			for _, key := range used {
				if v.trie.Get(key) != v.model[key] {
					t.Fatalf("key %d differs", key)
				}
			}
		}
	})
}
