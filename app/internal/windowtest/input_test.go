package windowtest

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A mouse sends a canvas the events that Fyne's desktop driver would for its main button, in the same order.
type mouse struct {
	at      image.Point
	button  desktop.MouseButton
	over    desktop.Hoverable
	pressed *placed
	dragged *placed
}

// under is the last object to be drawn at a pixel, of those that have some type.
func under[T any](c fyne.Canvas, at image.Point) (found *placed, as T) {
	for _, p := range visibleObjects(inFront(c)) {
		if t, ok := p.object.(T); ok && at.In(p.shown) {
			found, as = p, t
		}
	}
	return found, as
}

func (m *mouse) event(on *placed, held fyne.KeyModifier) *desktop.MouseEvent {
	at := fyne.NewPos(float32(m.at.X), float32(m.at.Y))
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(on.at)}, Button: m.button, Modifier: held}
}

func (m *mouse) move(c fyne.Canvas, to image.Point) {
	from := m.at
	m.at = to
	if m.button != 0 && m.dragged == nil && to != from {
		m.dragged, _ = under[fyne.Draggable](c, from)
	}
	if m.dragged != nil {
		by := to.Sub(from)
		m.dragged.object.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: m.event(m.dragged, 0).PointEvent, Dragged: fyne.NewDelta(float32(by.X), float32(by.Y))})
		return
	}
	p, hovered := under[desktop.Hoverable](c, to)
	if p != nil && hovered == m.over {
		hovered.MouseMoved(m.event(p, 0))
		return
	}
	if m.over != nil {
		m.over.MouseOut()
	}
	m.over = hovered
	if p != nil {
		hovered.MouseIn(m.event(p, 0))
	}
}

// target is what takes a press or a release.
func (m *mouse) target(c fyne.Canvas) (found *placed) {
	for _, p := range visibleObjects(inFront(c)) {
		switch p.object.(type) {
		case fyne.Tappable, fyne.SecondaryTappable, fyne.Focusable, desktop.Mouseable:
			if m.at.In(p.shown) {
				found = p
			}
		}
	}
	return found
}

func (m *mouse) unfocusUnlessOnField(c fyne.Canvas) {
	if p, _ := under[fyne.Focusable](c, m.at); p == nil {
		c.Unfocus()
	}
}

func (m *mouse) press(c fyne.Canvas, held fyne.KeyModifier) {
	m.button, m.pressed = desktop.MouseButtonPrimary, m.target(c)
	if m.pressed != nil {
		if o, ok := m.pressed.object.(desktop.Mouseable); ok {
			o.MouseDown(m.event(m.pressed, held))
		}
	}
	m.unfocusUnlessOnField(c)
}

func (m *mouse) release(c fyne.Canvas, held fyne.KeyModifier) {
	p := m.dragged
	if p == nil {
		p = m.target(c)
	}
	if p != nil {
		if o, ok := p.object.(desktop.Mouseable); ok {
			o.MouseUp(m.event(p, held))
		}
	}
	m.unfocusUnlessOnField(c)
	if m.dragged != nil {
		m.dragged.object.(fyne.Draggable).DragEnd()
	} else if p != nil && m.pressed != nil && p.object == m.pressed.object {
		if o, ok := p.object.(fyne.Tappable); ok {
			o.Tapped(&m.event(p, held).PointEvent)
		}
	}
	m.button, m.pressed, m.dragged = 0, nil, nil
}

// rightDrag holds the second button through some points, for which Fyne sends moves and no drag. With none it is a click.
func (m *mouse) rightDrag(c fyne.Canvas, through ...image.Point) {
	p := m.target(c)
	m.button = desktop.MouseButtonSecondary
	p.object.(desktop.Mouseable).MouseDown(m.event(p, 0))
	for _, m.at = range through {
		m.over.MouseMoved(m.event(p, 0))
	}
	p.object.(desktop.Mouseable).MouseUp(m.event(p, 0))
	p.object.(fyne.SecondaryTappable).TappedSecondary(&m.event(p, 0).PointEvent)
	m.button = 0
}

// A keystroke is a key, the modifiers held with it, and the character that it types, if any.
type keystroke struct {
	key       fyne.KeyName
	held      fyne.KeyModifier
	character rune
}

// parseKey reads a key as xdotool writes it, such as "ctrl+shift+z".
func parseKey(text string) (k keystroke) {
	text, ctrl := strings.CutPrefix(text, "ctrl+")
	text, shift := strings.CutPrefix(text, "shift+")
	if character, named := map[string]string{"space": " ", "comma": ",", "period": "."}[text]; named {
		text = character
	}
	k.key = fyne.KeyName(text)
	if len(text) == 1 {
		if shift {
			text = strings.ToUpper(text)
		}
		k = keyFor(rune(text[0]))
	}
	if shift {
		k.held |= fyne.KeyModifierShift
	}
	if ctrl {
		k.held, k.character = k.held|fyne.KeyModifierShortcutDefault, 0
	}
	return k
}

// keyFor is the keystroke that types a character.
func keyFor(character rune) keystroke {
	k := keystroke{key: fyne.KeyName(strings.ToUpper(string(character))), character: character}
	if character == ' ' {
		k.key = fyne.KeySpace
	} else if character >= 'A' && character <= 'Z' {
		k.held = fyne.KeyModifierShift
	}
	return k
}

func (k keystroke) shortcut() fyne.Shortcut {
	if k.held&fyne.KeyModifierShortcutDefault == 0 {
		return nil
	}
	clipboard := fyne.CurrentApp().Clipboard()
	builtIn, found := map[fyne.KeyName]fyne.Shortcut{
		fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyA: &fyne.ShortcutSelectAll{},
		fyne.KeyC: &fyne.ShortcutCopy{Clipboard: clipboard}, fyne.KeyX: &fyne.ShortcutCut{Clipboard: clipboard}, fyne.KeyV: &fyne.ShortcutPaste{Clipboard: clipboard},
	}[k.key]
	if found && k.held == fyne.KeyModifierShortcutDefault {
		return builtIn
	}
	return &desktop.CustomShortcut{KeyName: k.key, Modifier: k.held}
}

// press sends a window what Fyne's desktop driver would when the key goes down.
func (k keystroke) press(w *simulatedWindow) {
	c, e := w.canvas, &fyne.KeyEvent{Name: k.key}
	if c.Focused() == nil && c.keyDown != nil {
		c.keyDown(e)
	}
	switch shortcut := k.shortcut(); {
	case shortcut != nil:
		sendShortcut(w, shortcut)
	case k.key == fyne.KeyTab && !takesTab(c.Focused()):
		c.FocusNext()
	case c.Focused() != nil:
		c.Focused().TypedKey(e)
	default:
		c.OnTypedKey()(e)
	}
	switch {
	case k.character == 0:
	case c.Focused() != nil:
		c.Focused().TypedRune(k.character)
	default:
		c.OnTypedRune()(k.character)
	}
}

func takesTab(focused fyne.Focusable) bool {
	tabbable, ok := focused.(fyne.Tabbable)
	return ok && tabbable.AcceptsTab()
}

func (k keystroke) release(w *simulatedWindow) {
	if c := w.canvas; c.Focused() == nil && c.keyUp != nil {
		c.keyUp(&fyne.KeyEvent{Name: k.key})
	}
}

// sendShortcut offers a shortcut to the menus, then to whatever has the keyboard, and then to the canvas.
func sendShortcut(w *simulatedWindow, shortcut fyne.Shortcut) {
	for menus := slices.Clone(w.MainMenu().Items); len(menus) > 0; menus = menus[1:] {
		for _, item := range menus[0].Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
				item.Action()
				return
			}
			if item.ChildMenu != nil {
				menus = append(menus, item.ChildMenu)
			}
		}
	}
	taker, ok := w.canvas.Focused().(fyne.Shortcutable)
	if !ok {
		taker = w.canvas.Canvas.(fyne.Shortcutable)
	}
	taker.TypedShortcut(shortcut)
}
