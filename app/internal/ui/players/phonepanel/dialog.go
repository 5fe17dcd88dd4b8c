package phonepanel

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/ui/prefs"
)

// The widths of the dialog's two columns.
const codeWidth, wordsWidth = 290, 440

// The dialog has the code and the address, who has joined, and the settings. Closing it leaves the phones on.
type dialog struct {
	phones *Phones
	popup  *kit.Dialog
	column *fyne.Container

	code             *kit.QRCode
	address, remote  *addressRow
	advice, who      *widget.Label
	onTV, dice       *widget.Check
	network          *kit.DropDown[string]
	networks         []string
	port, tunnel     *kit.Field
	replace, turnOff *kit.Button
	// news is what the last press did, if that needs saying.
	news string
}

func openDialog(p *Phones, closed func()) *dialog {
	shell, chosen := p.shell, p.prefs.Read().Phones
	d := &dialog{phones: p, code: kit.NewQRCode(), advice: kit.WrappedTo(wordsWidth, ""), who: kit.WrappedTo(wordsWidth, "")}
	d.address, d.remote = newAddressRow(shell, "Copy", d.copied), newAddressRow(shell, "Copy the tunnel's", d.copied)
	d.who.TextStyle.Bold = true
	d.onTV = d.tickFor(codeAction, "Show the code on the players' screen")
	d.dice = d.tickFor(menus.TableRollsOpen, "The day waits for the players to roll the open dice")

	d.networks = append(slices.Clone(p.networks()), thisComputer)
	d.network = kit.NewDropDown(networkLabel, kit.Handler(shell, func(host string) {
		d.report(p.change(func(chosen *prefs.Phones) { chosen.Network = host }))
	}))
	d.network.PlaceHolder = "Choose one"
	d.port, d.tunnel = kit.NewField(shell.Canvas(), "", nil), kit.NewField(shell.Canvas(), "its host name, for remote players", nil)
	d.port.Fill(strconv.Itoa(cmp.Or(chosen.Port, usualPort)))
	d.tunnel.Fill(chosen.Tunnel)
	apply := shell.Callback(func() { d.report(d.applyTyped()) })

	d.replace = kit.NewButton(shell, "Replace the address", kit.Saying("Shuts out every phone until it has the new address"), shell.Callback(d.replaceAddress))
	d.turnOff = kit.NewButton(shell, "Turn the phones off", kit.Saying("The address works again when you next turn them on"), shell.Callback(d.stop))
	d.column = container.NewVBox(
		d.advice, d.address.object, d.remote.object, d.who, widget.NewSeparator(), d.onTV, d.dice,
		kit.Labelled(
			widget.NewLabel("Network"), container.NewBorder(nil, nil, nil, container.NewHBox(widget.NewLabel("Port"), kit.AtLeast(70, 0, d.port)), d.network.Select),
			widget.NewLabel("Tunnel"), container.NewBorder(nil, nil, nil, widget.NewButton("Apply", apply), d.tunnel),
		),
		container.NewGridWithColumns(2, d.replace, d.turnOff),
	)
	const gap = 12
	columns := container.New(layout.NewCustomPaddedHBoxLayout(gap), container.NewCenter(kit.AtLeast(codeWidth, codeWidth, d.code.Object)), kit.AtLeast(wordsWidth, 0, d.column))
	content := container.New(layout.NewCustomPaddedLayout(0, gap, 0, 0), columns)
	d.popup = shell.Dialogs().Ask(phonesAction, content, codeWidth+wordsWidth, "Close")
	d.popup.Live = true
	d.popup.OnClosed(closed)
	d.popup.ListenIn(d.port, d.tunnel)
	d.port.OnSubmitted = func(string) { apply() }
	d.tunnel.OnSubmitted = d.port.OnSubmitted
	return d
}

// tickFor is a tick box that runs an action. It gives the keyboard back, so that Enter and Esc still close the dialog.
func (d *dialog) tickFor(action, label string) *widget.Check {
	shell := d.phones.shell
	return widget.NewCheck(label, func(bool) {
		shell.Canvas().Unfocus()
		shell.Callback(shell.Action(action).Run)()
	})
}

// report shows what went wrong with the last press, or with nil, that nothing did.
func (d *dialog) report(err error) {
	d.news = ""
	if err != nil {
		d.popup.ShowProblem(err)
	} else {
		d.popup.HideProblem()
	}
}

func (d *dialog) copied() {
	d.news = "The address is copied. Whoever has it can join, so send it to your players alone."
}

func (d *dialog) applyTyped() error {
	const least, most = 1024, 65535
	port, err := kit.ParseWhole(d.port.Text)
	if err != nil || port < least || port > most {
		return fmt.Errorf("%q is not a port: give a number from %d to %d", d.port.Text, least, most)
	}
	d.phones.shell.Canvas().Unfocus()
	return d.phones.change(func(chosen *prefs.Phones) { chosen.Port, chosen.Tunnel = port, strings.TrimSpace(d.tunnel.Text) })
}

func (d *dialog) replaceAddress() {
	d.report(d.phones.replaceAddress())
	d.news = "The old address no longer works. Each player must scan this code."
}

func (d *dialog) stop() {
	d.phones.stop()
	d.popup.Close()
	kit.Tell(d.phones.shell, "The players' phones are off.")
}

func (d *dialog) sync(joined []phones.Player) {
	p, before := d.phones, d.column.Size()
	first, remote := p.addresses()
	d.code.SetText(first)
	d.address.set(first)
	d.remote.set(remote)
	advice, importance := d.adviceNow()
	kit.SetText(d.advice, advice, importance)
	kit.SetText(d.who, kit.IfElse(p.on(), whoInFull(joined), ""), widget.MediumImportance)
	kit.SetChecked(d.onTV, p.shell.Action(codeAction).Ticked())
	kit.SetChecked(d.dice, p.shell.Action(menus.TableRollsOpen).Ticked())
	host := ""
	if p.on() {
		host = p.session.host
	}
	d.network.Set(d.networks, host)
	kit.SetEnabled(d.replace, p.on())
	kit.SetEnabled(d.turnOff, p.on())
	if d.column.MinSize().Height != before.Height {
		d.popup.FitContent()
	}
	kit.Relayout(d.column)
}

func (d *dialog) adviceNow() (string, widget.Importance) {
	switch s := d.phones.session; {
	case s == nil:
		return "The phones are off. Choose another network, port or tunnel.", widget.MediumImportance
	case d.news != "":
		return d.news, widget.HighImportance
	case len(s.warnings) > 0:
		return strings.Join(s.warnings, " "), widget.DangerImportance
	case s.host == thisComputer && s.remoteAddress() == "":
		return "Only a browser on this computer can open this address. For phones, choose a network, or give a tunnel.", widget.MediumImportance
	case s.host == thisComputer:
		return "Players point a phone's camera at the code, or open the address, while your tunnel is running.", widget.MediumImportance
	default:
		return "Players on the same network point a phone's camera at the code, or open the address. They need no app or account.", widget.MediumImportance
	}
}

// An addressRow is an address, and the button that copies it. It is hidden while it has none.
type addressRow struct {
	object *fyne.Container
	label  *widget.Label
}

func newAddressRow(shell kit.Shell, verb string, copied func()) *addressRow {
	r := &addressRow{label: &widget.Label{Wrapping: fyne.TextWrapBreak}}
	button := widget.NewButtonWithIcon(verb, theme.ContentCopyIcon(), shell.Callback(func() {
		fyne.CurrentApp().Clipboard().SetContent(r.label.Text)
		copied()
	}))
	r.object = container.NewBorder(nil, nil, nil, container.NewCenter(button), r.label)
	// A wrapped label knows its height only once it has its width.
	r.object.Resize(fyne.NewSize(wordsWidth, 0))
	return r
}

func (r *addressRow) set(address string) {
	kit.SetVisible(r.object, address != "")
	kit.SetText(r.label, address, widget.MediumImportance)
}
