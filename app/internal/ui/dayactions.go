package ui

import (
	"errors"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// The names of the day's actions that are a button too, or that suit only some moments.
const (
	goOn          = "Go on"
	forceMarch    = "Make a forced march"
	campHere      = "Camp here"
	rest          = "Rest for a day"
	hunt          = "Hunt for a day…"
	dungeonTurn   = "Dungeon turn"
	drawAttention = "Draw attention"
	reactAgain    = "Reaction again…"
	overrule      = "Overrule…"
	reorient      = "Tell them where they are"
	refrain       = "Spend no more"
	placeFind     = "Map the find"
	lodge         = "Lodge in town"
	adjustJourney = "Days and difficulty…"
)

func (w *window) dayActions() []action {
	ordering := func(do play.Doing) func() { return func() { w.order(play.Order{Do: do}) } }
	calling := func(kind rules.ErrandKind) func() {
		return func() { w.order(play.Order{Do: play.Call, Errand: rules.Errand{Kind: kind}}) }
	}
	tableRolls := func(name string, key fyne.KeyName, table play.Table, apart bool) action {
		return action{name: name, key: key, modifier: ctrlShift, apart: apart, ticked: func() bool { return w.manner.Table == table }, run: func() {
			w.manner.Table = map[bool]play.Table{true: play.NoDice, false: table}[w.manner.Table == table]
		}}
	}
	setting := func(name string, key fyne.KeyName, flag *bool) action {
		a := toggle(name, key, flag)
		a.modifier = ctrlShift
		return a
	}
	actions := []action{
		{name: goOn, key: fyne.KeyReturn, modifier: ctrl, run: func() { w.travel(1) }, open: true},
		{name: "Go on until something happens", key: fyne.KeyReturn, modifier: ctrlShift, run: func() { w.travel(0) }, open: true},
		{name: forceMarch, key: fyne.KeyF, modifier: ctrlShift, run: ordering(play.Force)},
		{name: campHere, key: fyne.KeyK, modifier: ctrlShift, run: ordering(play.Camp)},
		{name: rest, key: fyne.KeyW, modifier: ctrlShift, run: ordering(play.Rest), apart: true},
		{name: hunt, key: fyne.KeyH, modifier: ctrlShift, run: w.askHunt},
		{name: lodge, key: fyne.KeyY, modifier: shift, run: ordering(play.Stay)},
		{name: "Spend days in town…", key: fyne.KeyY, modifier: ctrlShift, run: w.askStay},
		{name: dungeonTurn, key: fyne.KeyZ, modifier: shift, run: calling(rules.Turn), apart: true},
		{name: drawAttention, key: fyne.KeyA, modifier: ctrlShift, run: calling(rules.Attention)},
		{name: "Encounter now", key: fyne.KeyN, modifier: ctrlShift, run: calling(rules.Meet)},
		{name: reactAgain, key: fyne.KeyJ, modifier: ctrlShift, run: w.askReaction},
		{name: overrule, key: fyne.KeyO, modifier: shift, run: w.askOverrule},
		{name: reorient, key: fyne.KeyW, modifier: shift, run: ordering(play.Reorient)},
		{name: adjustJourney, key: fyne.KeyJ, modifier: shift, run: w.askJourney},
		{name: refrain, key: fyne.KeyV, modifier: shift, run: ordering(play.Refrain)},
		{name: placeFind, key: fyne.KeyQ, modifier: shift, run: func() { w.desk().Day.PlaceFind() }},
		tableRolls("The table rolls the open dice", fyne.KeyI, play.OpenDice, true),
		tableRolls("The table rolls every die", fyne.KeyU, play.AllDice, false),
		setting("Pause for decisions", fyne.KeyP, &w.manner.Pause),
		setting("On arrival, keep the rest of the day", fyne.KeyComma, &w.manner.Halt),
	}
	for i := range actions {
		actions[i].submenu = "The day"
	}
	return inMenu("Play", actions...)
}

// suits reports whether one of the day's actions has any use just now.
func (w *window) suits(name string) bool {
	c := w.desk().Campaign()
	party, _ := c.Party()
	switch isla := c.Rules.Procedure() == rules.IslaGrande; name {
	case hunt:
		return !isla && !party.Today.Begun()
	case rest:
		return !party.Today.Begun()
	case lodge:
		return party.Today.Begun()
	case forceMarch:
		return !isla && c.Sheet().Setting == atlas.RegionMap
	case dungeonTurn, drawAttention:
		return !isla || c.Underground()
	case adjustJourney:
		return isla
	case reactAgain:
		return len(chronicle.Meeting(c)) > 0
	case reorient:
		return party.Lost != nil
	case refrain:
		return party.Today.Spending
	case placeFind:
		return len(party.Finds) > 0
	default:
		return true
	}
}

func (w *window) order(o play.Order, typed ...int) {
	w.playDay(func(d *desk.Desk) { d.Day.Order(o, typed...) })
}

func (w *window) travel(days int) {
	w.playDay(func(d *desk.Desk) { d.Day.Travel(days, w.manner.Halt) })
}

// playDay does something that plays the day, and then shows what came of it.
func (w *window) playDay(play func(*desk.Desk)) {
	d := w.desk()
	before := d.Campaign()
	d.Day.Manner = w.manner
	play(d)
	if w.showPanel(true); w.tools().Has(tool.Selects) {
		d.Selection.Clear()
	}
	report, _ := d.Day.Played()
	party, _ := d.Campaign().Party()
	if d.Campaign() == before {
		w.openNotice = edit.Notice{Text: "The party has no route that it can walk: give it one in the GM's view.", Problem: true}
		return
	}
	if w.players {
		w.view.bringIntoView(party.Believed())
	} else {
		w.view.bringIntoView(party.At)
		w.startWalk(before, report.Walked)
	}
	for _, e := range report.Events {
		if e.Kind == campaign.Encounter {
			w.openNotice = edit.Notice{Text: chronicle.Told(d.Campaign(), e)}
		}
	}
	w.play.day.listen()
}

// askNumber asks for one whole number. An error keeps the dialog open.
func (w *window) askNumber(title, label, verb string, usual int, given func(int) error) {
	number := newField(w.fyne, "", nil)
	number.fill(strconv.Itoa(usual))
	w.ask(title, form(widget.NewLabel(label), number), 340, "Cancel", answer{verb, func() error {
		n, err := wholeNumber(number, "this")
		if err != nil {
			return err
		}
		return given(n)
	}}).adopt(number)
}

// refusal is the desk's notice, if that is of a problem.
func (w *window) refusal() error {
	if notice := w.desk().Notice(); notice.Problem {
		return errors.New(notice.Text)
	}
	return nil
}

func (w *window) askHunt() {
	w.askNumber("Hunt for a day", "Hunting parties", "Hunt", 1, func(parties int) error {
		w.order(play.Order{Do: play.Hunt, Hunts: parties})
		return w.refusal()
	})
}

func (w *window) askStay() {
	w.askNumber("Spend days in town", "Days", "Stay", 1, func(days int) error {
		w.desk().Day.Stay(days)
		return w.refusal()
	})
}

func (w *window) askReaction() {
	w.askNumber("Roll the reaction again", "Modifier for what the party did", "Roll", 0, func(modifier int) error {
		w.order(play.Order{Do: play.Call, Errand: rules.Errand{Kind: rules.Reaction, Modifier: modifier}})
		return w.refusal()
	})
}

func (w *window) askOverrule() {
	const width, rowHeight, mostHeight = 400, 40, 400
	report, fresh := w.desk().Day.Played()
	if !fresh || len(report.Throws) == 0 {
		w.desk().Refuse(errors.New("only the dice of the last order can be overruled, and there are none"))
		return
	}
	rows, fields := form(), make([]*field, len(report.Throws))
	for i, throw := range report.Throws {
		fields[i] = newField(w.fyne, "", nil)
		fields[i].fill(strconv.Itoa(throw.Total))
		rows.Objects = append(rows.Objects, widget.NewLabel(fmt.Sprintf("%s, %s", phrase.Sentence(throw.For), throw.Dice)), fields[i])
	}
	scroll := container.NewVScroll(rows)
	scroll.SetMinSize(fyne.NewSize(width, min(mostHeight, float32(rowHeight*len(fields)))))
	content := container.NewVBox(wrappedTo(width, "Change a roll, and that part of the day is played again."), scroll)
	w.ask("Overrule the dice", content, width, "Cancel", answer{"Overrule", func() error {
		totals := map[int]int{}
		for i, f := range fields {
			total, err := wholeNumber(f, "a roll")
			if err != nil {
				return err
			}
			if total != report.Throws[i].Total {
				totals[i] = total
			}
		}
		if len(totals) == 0 {
			return nil
		}
		return w.desk().Day.Overrule(totals)
	}}).adopt(fields...)
}
