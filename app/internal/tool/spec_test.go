package tool_test

import (
	"bytes"
	"encoding/xml"
	"testing"

	"pathcrawl/app/internal/tool"
)

func TestEveryToolIsFullyDeclaredAndHasANameAndAKeyOfItsOwn(t *testing.T) {
	names, keys := map[tool.Name]bool{}, map[string]bool{}
	for _, spec := range tool.Specs() {
		h := newHand(t, blank(), spec.Name)
		if names[spec.Name] || h.Tool() != spec.Name || h.Hint() == "" {
			t.Errorf("%s is listed twice, cannot be picked or has no hint", spec.Name)
		}
		names[spec.Name] = true
		if spec.Unlisted {
			continue
		}
		if spec.Key == "" || keys[spec.Key] {
			t.Errorf("%s has the key %q, which is missing or taken", spec.Name, spec.Key)
		}
		keys[spec.Key] = true
		if err := xml.Unmarshal(spec.SVG(), &struct{}{}); err != nil || bytes.Contains(spec.SVG(), []byte(`"></g>`)) {
			t.Errorf("%s has a broken or empty icon (%v)", spec.Name, err)
		}
	}
}

func TestTheStepThatIsTakenIsTheCurrentOne(t *testing.T) {
	h := newHand(t, blank(), tool.Select)
	want(t, "the step of the Select tool", h.CurrentStep(), -1)
	for i, step := range h.Steps() {
		h.TakeStep(step)
		want(t, step.Name, h.CurrentStep(), i)
	}
	h.Pick(tool.Eraser)
	want(t, "the step of the eraser", h.CurrentStep(), 0)
}
